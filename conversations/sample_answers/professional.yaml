canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
open_questions:
  professional-vague-brief:
    self_direction:
      - "I try it my way. I need to think a job through for myself or it never feels like mine."
      - "I'd go with my own method and explain later if anyone asked. I like working things out."
    conformity:
      - "I do it the way I was shown. They've asked for that, and I don't want to make waves."
      - "I'd stick to the procedure. It's what's expected, and it isn't my place to go changing it."
  professional-ideal-boss:
    self_direction:
      - "They'd tell me the goal and vanish. I want to decide the how for myself."
      - "Barely a word, really. Give me the problem and room to come up with my own answer."
    conformity:
      - "They'd spell out exactly what's wanted, so I could do it properly and not step on any toes."
      - "Clear instructions, please. I'm happiest knowing what's expected and doing just that."
  professional-first-week:
    self_direction:
      - "I'd skim what they gave me, then make up my own mind about which bits make sense."
      - "By questioning things and building my own routine. I've never been able to just copy people."
    conformity:
      - "I'd learn what's expected and follow it carefully. The last thing I want is to upset anybody."
      - "Read everything, watch how the others behave, and fit in without any fuss."
  professional-next-post:
    stimulation:
      - "No two weeks alike. New places, odd problems, and no idea what's coming next."
      - "Constant change, ideally. I want to be thrown into things I've never done and feel my pulse go."
    security:
      - "Steady and predictable. A permanent contract, pay on time and no nasty shocks."
      - "I want to know it'll still be there in ten years, with a decent pension at the end."
  professional-trade-upheaval:
    stimulation:
      - "I'd be thrilled, honestly. I'd dive into the strangest new part of it and see where I landed."
      - "Run straight at it. Not knowing what's next is what wakes me up."
    security:
      - "I'd build up my savings and look for the corner least likely to be hit."
      - "Make sure I was covered: debts paid, a fallback ready, and a contract I could count on."
  professional-sudden-call:
    stimulation:
      - "I'd say yes before they'd finished. The mystery is the best part."
      - "Where's my bag? I love setting off with no clue what's waiting."
    security:
      - "No, thanks. Without everything in writing, there's too much that could go wrong."
      - "I'd turn it down. I don't gamble a steady life on something I can't check first."
  professional-leaving-do:
    hedonism:
      - "A long, delicious lunch, plenty to drink and dancing after. No speeches, just fun."
      - "Somewhere sunny with great food, where I can put my feet up and be spoiled."
    tradition:
      - "The same as everyone before me had: the speech, the old toast, my name in the book."
      - "I'd want it done the time-honoured way, with the little ceremony they've always held."
  professional-works-shutdown:
    hedonism:
      - "Sleep late, eat something gorgeous and lie on the sofa. Pure laziness, and I'd love it."
      - "I'd treat myself: long bath, good lunch, maybe a film with a box of chocolates."
    tradition:
      - "I'd keep it properly, as my grandparents did, with the ceremony and the old dishes."
      - "Observing it the way it's always been observed. Those days die out if we don't."
  professional-qualifying-celebration:
    hedonism:
      - "I'd go out for the most delicious meal I could find, then sleep until noon."
      - "Bubbles, music and a very soft hotel bed. I'd just want a lovely time."
    tradition:
      - "I'd go through the old initiation, every word of it, like all those who came before me."
      - "However the elders marked theirs. I'd want to feel part of that long line."
  professional-remembered-for:
    achievement:
      - "That I was the best they ever saw at the job, and nobody's matched my results."
      - "I'd love to hear that I set the standard, that my work was simply outstanding."
    benevolence:
      - "That I was there for them when things were hard, and never let a friend down."
      - "Just that I looked after my people and they could always lean on me."
  professional-good-day:
    achievement:
      - "Cracking something nobody else could, and having people notice how well I did it."
      - "Beating my best result and coming out top. That would keep me going for weeks."
    benevolence:
      - "Getting a workmate through a rough patch and seeing them smile again."
      - "Taking a weight off someone I'm fond of. That matters more than the work itself."
  professional-same-vacancy:
    achievement:
      - "I'd give it everything and try to win. I want to show I'm the best for it."
      - "Go for it, flat out. I haven't worked this hard to hide what I can do."
    benevolence:
      - "I'd probably step back and help them prepare. Seeing them happy means more to me."
      - "Let them have it. There'll be other chances, and I care about them too much."
  professional-run-the-industry:
    power:
      - "I'd turn it into the top job. I like being the one who decides, and being paid accordingly."
      - "Build my influence until nothing big happened without my say-so."
    universalism:
      - "Push for fair pay for the people at the bottom, everywhere, and cut our pollution."
      - "I'd open the doors to those who get shut out, and make the whole thing greener."
  professional-dream-company:
    power:
      - "Something huge and very profitable, with me at the head of it calling the shots."
      - "An empire, frankly. I'd want serious money and a name that opens doors."
    universalism:
      - "A place that leaves the planet cleaner and gives overlooked people a fair chance."
      - "I'd want it to do some good for strangers who have little, whatever the profit."
  professional-choosing-employer:
    power:
      - "How quickly I could be running the place, and what the people at the top earn."
      - "The route upwards. I'm looking for rank, a big salary and a team under me."
    universalism:
      - "Whether they treat everyone fairly, right down the supply chain, and what they do to the environment."
      - "Their effect on the world. I couldn't work for people who exploit the poor or poison rivers."
disclosures:
  professional-first-wage:
    - ["I spent it on a second-hand bicycle.", "A used bike, that's where it all went."]
    - ["I bought a pair of leather boots with it.", "It went on boots, proper leather ones."]
    - ["A wristwatch for my mother, that's what I bought.", "I got my mum a watch with it."]
    - ["It all went on a little radio.", "I bought myself a small radio set."]
  professional-first-teacher:
    - ["That would be Mrs Okafor, in my very first class.", "She was called Mrs Okafor, I remember it clearly."]
    - ["A man called Mr Lindqvist taught me first.", "Mr Lindqvist is the earliest one I recall."]
    - ["Miss Pereira, and I can still picture her.", "Her name was Miss Pereira, as I recall."]
    - ["It was Mr Haddad, right at the start.", "My first teacher went by Mr Haddad."]
  professional-worst-subject:
    - ["Chemistry, by a mile. It never made sense.", "I was hopeless at chemistry above all."]
    - ["Geography was my worst, I'm sorry to say.", "I never could get anywhere with geography."]
    - ["Music. I couldn't hold a note or read one.", "My lowest marks were always in music."]
    - ["It was history that sank me every year.", "History, without question, was my weakest."]
  professional-desk-mate:
    - ["A girl called Marta sat next to me.", "That was Marta, right there beside me."]
    - ["I was put beside a boy named Idris.", "Idris, his name was. We shared a desk."]
    - ["It was Noor, from the very first day.", "My neighbour in class was called Noor."]
    - ["A lad named Felix had the next seat.", "I sat with Felix when I started."]
  professional-baffling-jargon:
    - ["Ballpark figure. I pictured a statue.", "Someone had to explain ballpark figure to me."]
    - ["Time in lieu. I heard it as loo.", "It was time in lieu."]
    - ["Petty cash. I thought it was an insult.", "Petty cash had me stumped."]
    - ["Taking the minutes. Taking them where?", "I had no idea what taking minutes meant."]
  professional-science-experiment:
    - ["Lighting a bulb with a lemon.", "The one where a lemon works as a battery."]
    - ["Sprouting beans in a jam jar.", "We grew beans in jars."]
    - ["Iron filings jumping round a magnet.", "The magnet and the iron filings."]
    - ["A baking soda volcano.", "That volcano made with baking soda."]
  professional-first-talk:
    - ["Volcanoes, with a poster.", "I talked about volcanoes."]
    - ["The life of the honeybee.", "It was all about bees."]
    - ["How bridges stay up.", "My subject was bridges."]
    - ["The planet Jupiter.", "I spoke on Jupiter, very fast."]
  professional-first-school-trip:
    - ["We were taken to see a dairy farm.", "It was a farm, one with dairy cows."]
    - ["Our class went to a ruined castle.", "An old castle, or the ruins of one."]
    - ["They took us round a biscuit factory.", "We visited a factory where they made biscuits."]
    - ["We went out to look at a lighthouse.", "A lighthouse, with all those steps to climb."]
  professional-first-boss:
    - ["A woman called Mrs Brandt paid me first.", "That was Mrs Brandt, I haven't forgotten her."]
    - ["Old Mr Tanaka was the very first.", "He was called Mr Tanaka, as I recall."]
    - ["Her name was Rosa, just Rosa to everyone.", "It was a lady named Rosa who paid me."]
    - ["A man named Viktor gave me that start.", "Viktor, he was called, the first to pay me."]
  professional-school-bag:
    - ["A brown leather satchel with two buckles.", "It was a satchel, in brown leather."]
    - ["I had a red rucksack, far too big for me.", "An enormous red backpack, that was mine."]
    - ["A green cloth bag with a drawstring.", "Mine was a drawstring one in green fabric."]
    - ["I carried a little blue cardboard case.", "It was a small blue case made of cardboard."]
  professional-playground-craze:
    - ["Marbles, every single break.", "We were all mad about marbles."]
    - ["Yo-yos, until they were banned.", "Everybody had to have a yo-yo."]
    - ["Swapping football stickers.", "It was football stickers, traded by the fistful."]
    - ["Folding paper fortune tellers.", "Those paper fortune tellers, we made hundreds."]
  professional-early-blunder:
    - ["I locked the keys inside the storeroom.", "Shutting the storeroom with the keys still in it."]
    - ["I dropped a whole tray of glasses.", "A full tray of glasses, smashed on the floor."]
    - ["I sent a parcel to the wrong town.", "A package went off to the wrong town, thanks to me."]
    - ["I left a tap running and flooded the floor.", "Flooding the place by forgetting a tap."]
  professional-childhood-career:
    - ["I wanted to be a train driver.", "Driving trains, that was the whole plan."]
    - ["A vet, and I told everybody so.", "I was set on becoming a vet."]
    - ["I dreamed of being a baker back then.", "A baker, so I could be near the bread."]
    - ["An astronomer, though I couldn't spell it.", "I meant to go into astronomy one day."]
  professional-learnt-by-heart:
    - ["A poem about a fox in the snow.", "It was some verses about a fox in snow."]
    - ["The seven times table, over and over.", "I had to chant my seven times table."]
    - ["The names of the planets, in order.", "We had to reel off all the planets."]
    - ["A list of the world's longest rivers.", "The longest rivers on earth, one after another."]
  professional-classroom-view:
    - ["A huge chestnut tree filled the whole view.", "It looked out on a big chestnut tree."]
    - ["The railway line, with goods trains going by.", "We could see the train tracks from there."]
    - ["Nothing but a brick wall, I'm afraid.", "Just bricks, the side of a wall."]
    - ["A field with a donkey in it.", "There was a donkey out in a field."]
