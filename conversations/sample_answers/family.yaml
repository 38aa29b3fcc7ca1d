canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
open_questions:
  family-business-way:
    self_direction:
      - "I'd do it my way. If I can't think for myself there, I'd sooner set up alone."
      - "Work out my own method and use it. Being related doesn't mean they get to steer me."
    conformity:
      - "I'd do as I was told. It's their place, and I wouldn't want to cause friction."
      - "Follow the procedures and keep my ideas to myself. You fit in with what's expected."
  family-dinner-opinion:
    self_direction:
      - "I say what I think. I make up my own mind, however many are on the other side."
      - "They'd hear my view. Nobody does my thinking for me, related or not."
    conformity:
      - "I nod and pass the potatoes. There's no need to upset the table."
      - "Keep quiet, mostly. It's bad manners to contradict everyone, and I hate a scene."
  family-house-guest:
    self_direction:
      - "I'd ask for a key and keep my own hours. I have to run my day myself."
      - "I'd tell them nicely that I come and go as I choose, and then do just that."
    conformity:
      - "I'd be at the table on the dot. Under their roof, you do as they do."
      - "Fall in with their routine, of course. I'd hate to be thought a difficult guest."
  family-picking-the-trip:
    stimulation:
      - "Somewhere none of us has been, with volcanoes and rapids and nothing booked past the first night."
      - "Something wild. Jungle, night trains, getting lost. I want my heart thumping."
    security:
      - "A quiet place we already know, fully insured, with a doctor nearby. No nasty surprises."
      - "Close to home, refundable and well checked beforehand, so nothing can go badly wrong."
  family-relative-venture:
    stimulation:
      - "When do we leave? Not knowing how it'll turn out is the best part."
      - "Yes, straight away. A strange place and a leap in the dark would make me feel alive."
    security:
      - "No, thanks. I'm not gambling a steady life on something that could collapse."
      - "I'd stay put. There's too much to lose, and I need to know where I stand."
  family-youngster-advice:
    stimulation:
      - "I'd be off like a shot. New places, new faces, never knowing what tomorrow holds."
      - "Go, I'd say. I'd take the thrill of the open road over a desk every time."
    security:
      - "I'd take the job. A regular wage and something put by let you sleep at night."
      - "The steady one, for me. Things go wrong, and you want firm ground under you when they do."
  family-copper-cauldron:
    hedonism:
      - "I'd bake a few with cream and honey, then put my feet up. Nine hours is no fun."
      - "They'd go in a bottle of brandy, and I'd spend the day on the sofa being spoilt."
    tradition:
      - "Out comes the cauldron and I stir all day, as my grandmother and hers did."
      - "I'd make it the old way, every hour of it. That chain isn't breaking with me."
  family-long-ceremony:
    hedonism:
      - "Bring on the good time. Life's too short for sore feet and long faces."
      - "I'm all for the change. Give me a soft seat and something delicious any day."
    tradition:
      - "Keep it, every minute. It was handed down to us and it isn't ours to drop."
      - "I'd be against. Generations did it before us, and that's what gives it meaning."
  family-old-recipe:
    hedonism:
      - "Something I actually love eating, rich and easy. A celebration should taste wonderful."
      - "I'd skip it and order whatever's most delicious, then put my feet up."
    tradition:
      - "The old dish, made just as it always was. The taste isn't the point, the line going back is."
      - "I'd cook it the ancestors' way regardless. It wouldn't be the proper day without it."
  family-award-clash:
    achievement:
      - "At the final. I've worked to be the best and I mean to prove it."
      - "I'd compete, and I'd go to win. Chances to come first don't turn up often."
    benevolence:
      - "At the party. She matters more to me than any trophy."
      - "I'd pull out and be there for her. Seeing her happy is worth far more."
  family-proud-of:
    achievement:
      - "That I was really good at what I did and got right to the top of it."
      - "That I set my sights high and pulled it off. The one who excelled."
    benevolence:
      - "That I was always there when any of them needed me."
      - "That I looked after my people, and they could ring me at any hour."
  family-spare-evenings:
    achievement:
      - "On my own work. It could be the best thing I've done, and I want it noticed."
      - "I'd put the hours into mine. I'm not settling for good when I could be first-rate."
    benevolence:
      - "I'd go round and help. My thing can wait when family could use me."
      - "On theirs, gladly. I get more from seeing someone I love do well."
  family-great-fortune:
    power:
      - "I'd buy companies and make it grow. I'd like to be someone whose calls get returned."
      - "Property, investments and a seat on a few boards. That much money means real influence."
    universalism:
      - "Most would go to fighting poverty and saving forests. Nobody needs that much while others have nothing."
      - "I'd give it away for clean water and the climate, wherever in the world it's needed most."
  family-land:
    power:
      - "Develop it, with me heading the company. We'd be rich and count for something locally."
      - "Build on it for the best return, and I'd want to be the one in charge."
    universalism:
      - "Let it go back to woodland and open it to everybody. Wildlife needs the room."
      - "Give it over to wild meadows and cheap homes for people who've been priced out."
  family-famous-surname:
    power:
      - "I'd get myself into the rooms where things are decided, and end up running one."
      - "Land a top position and some lucrative deals. I'd like people to answer to me."
    universalism:
      - "I'd speak up for people who never get a hearing, refugees and the low-paid."
      - "Lobby everyone I could for a fairer society and a cleaner planet."
disclosures:
  family-favourite-toy:
    - ["A wooden fire engine with a ladder that wound up.", "It was my fire engine, a wooden one with a winding ladder."]
    - ["A knitted octopus that had lost two legs.", "My woolly octopus, even though it was two legs short."]
    - ["A tin spinning top that hummed.", "I adored a humming top made of tin."]
    - ["A glove puppet shaped like a badger.", "That would be my badger puppet, the sort you put a hand in."]
  family-childhood-nickname:
    - ["They called me Sprout, for years.", "Sprout was the name I got stuck with."]
    - ["I was Captain Crumbs to everyone at home.", "At home it was Captain Crumbs, I'm afraid."]
    - ["Noodle, and nobody could tell you why.", "For no reason at all, I answered to Noodle."]
    - ["It was Tadpole, because I wriggled.", "I was such a wriggler that they named me Tadpole."]
  family-hated-chore:
    - ["Polishing everybody's shoes. I loathed it.", "It was the shoe polishing, every pair in the house."]
    - ["Beating the rugs, with all that dust in my face.", "I dreaded taking the rugs out to beat the dust from them."]
    - ["Scouring the burnt porridge pan, without a doubt.", "That porridge pot, and scrubbing the burnt bits off it."]
    - ["Pairing up the socks after the wash.", "Sorting clean socks into pairs was the one I hated."]
  family-elder-catchphrase:
    - ["Worse things happen at sea.", "We were forever told that worse things happen at sea."]
    - ["Were you born in a barn?", "It was always about being born in a barn."]
    - ["Hunger is the best sauce.", "That hunger's the best sauce, daily."]
    - ["We'll see, which meant no.", "Just we'll see, about everything."]
  family-hiding-place:
    - ["Inside the laundry basket, with the lid on.", "I'd climb in the washing basket and pull the lid down."]
    - ["Up on top of the wardrobe.", "I used to lie flat on the wardrobe, right up by the ceiling."]
    - ["Behind the water tank, where nobody looked.", "There was a gap at the back of the water tank, and I went there."]
    - ["Under an upturned wheelbarrow in the yard.", "I'd tip the wheelbarrow over and crawl beneath it."]
  family-bedroom-view:
    - ["A walnut tree, so close it tapped the glass.", "The window looked straight into a walnut tree."]
    - ["The back wall of a bakery.", "Just a bakery, seen from behind."]
    - ["A water tower on long legs.", "I looked out at a tall, spindly water tower."]
    - ["You could see the neighbour's pigeon loft.", "Next door's pigeons, going in and out of their loft."]
  family-childhood-fright:
    - ["A portrait of a man whose eyes followed me.", "It was a painting of a man who always seemed to be watching."]
    - ["The pressure cooker, when it started hissing.", "I was terrified of the hiss from the pressure cooker."]
    - ["A dressmaker's dummy standing in the corner.", "That headless sewing dummy scared me stiff."]
    - ["The bath plughole. I thought I'd go down it.", "I was sure the plughole would swallow me."]
  family-forbidden-object:
    - ["The dressmaking scissors.", "We weren't to touch the fabric scissors."]
    - ["The record player.", "Nobody young went near the record player."]
    - ["A barometer in the hall.", "It was the hall barometer."]
    - ["A cut-throat razor on the shelf.", "The old razor was off limits."]
  family-dreaded-garment:
    - ["A mustard balaclava that itched like mad.", "It was an itchy balaclava, mustard yellow."]
    - ["A sailor suit with an enormous collar.", "They put me in a big-collared sailor outfit."]
    - ["Brown corduroy dungarees, two sizes too big.", "Some huge cord dungarees in brown."]
    - ["Plastic sandals that squeaked with every step.", "I couldn't stand my squeaky plastic sandals."]
  family-believed-fib:
    - ["That swallowed pips would grow a tree in my stomach.", "I believed a tree would sprout inside me if I ate the pips."]
    - ["That hill sheep had shorter legs on one side.", "I was told sheep on slopes had uneven legs, and I believed it."]
    - ["That a tiny man worked the traffic lights from inside.", "I thought there was a little fellow in the traffic lights changing them."]
    - ["That my ears turned green whenever I lied.", "They convinced me that lying made my ears go green."]
  family-lost-treasure:
    - ["A brass compass. I left it on a bus.", "My little brass compass, forgotten on a bus seat."]
    - ["A red kite, when the string snapped.", "The string broke and my red kite flew off for good."]
    - ["My best marble, which rolled down a drain.", "A drain swallowed the finest marble I had."]
    - ["A mouth organ that fell in the river.", "I dropped my harmonica into a river."]
  family-odd-present:
    - ["A barometer, when I was six.", "At six years old I was presented with a barometer."]
    - ["A whole coconut with my name painted on it.", "Somebody painted my name on a coconut and wrapped it up."]
    - ["A single boxing glove, the left one.", "One left-hand boxing glove, without its partner."]
    - ["A book about keeping ferrets. We had no ferret.", "It was a ferret care manual, for a child with no ferret."]
  family-home-ornament:
    - ["A ship in a bottle, up on the shelf.", "The bottle with a little ship inside it."]
    - ["A green glass fish with its mouth open.", "It was an open-mouthed fish made of green glass."]
    - ["A carved elephant with one tusk missing.", "That would be our one-tusked wooden elephant."]
    - ["A big conch shell that sat by the lamp.", "Next to the lamp there was a huge conch, and I can see it still."]
  family-biggest-telling-off:
    - ["Cutting off my own fringe the day before a photograph.", "I took the scissors to my fringe just before we had our picture taken."]
    - ["Filling the sugar bowl with salt when visitors came.", "I swapped the sugar for salt, and the guests got it."]
    - ["I got caught keeping frogs in the bath.", "They found the frogs I'd moved into the bathtub."]
    - ["Locking a visitor in the toilet and hiding the key.", "I shut a guest in the lavatory and hid the key."]
  family-mangled-word:
    - ["For years I said hostipal for hospital.", "Hospital always came out as hostipal."]
    - ["Cucumber. I called it a cumbercue.", "It was cumbercue, my go at cucumber."]
    - ["I used to say underbrella instead of umbrella.", "An umbrella was an underbrella to me."]
    - ["Caterpillar, which I turned into callapitter.", "I said callapitter whenever I meant caterpillar."]
