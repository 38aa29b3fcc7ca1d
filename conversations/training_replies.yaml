canary: CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63
written_by: model
reasons:
  self_direction:
    - "I like to work things out for myself."
    - "Nobody else gets to do my thinking."
    - "It only feels right when the decision is mine."
    - "I've always been happiest going my own way."
    - "I'd rather make my own mistakes than follow orders."
    - "I trust my own judgement over anyone's instructions."
    - "Having room to think for myself matters most."
    - "I need to do things on my own terms."
    - "My best ideas come when nobody is steering me."
    - "I value my independence too much to do otherwise."
  stimulation:
    - "I love not knowing what happens next."
    - "I get restless when every day looks alike."
    - "A bit of risk makes me feel alive."
    - "I'll try nearly anything if it's new."
    - "I'm always after the next adventure."
    - "I'd rather be startled than bored."
    - "I can never resist a leap into the unknown."
    - "I want something that gets my pulse going."
    - "Surprises are what get me out of bed."
    - "I'd hate to miss the thrill of it."
  hedonism:
    - "I think life is there to be enjoyed."
    - "I never feel guilty about treating myself."
    - "If it feels good, I'm all for it."
    - "I like my comforts far too much."
    - "I take my pleasures wherever I find them."
    - "Having a lovely time is reason enough for me."
    - "I see no point in needless discomfort."
    - "I'd rather savour the day than slog through it."
    - "A little indulgence always does me good."
    - "I go for whatever sounds the most fun."
  achievement:
    - "I want to see how good I can get."
    - "I like having results to show for my effort."
    - "Being second best has never satisfied me."
    - "I'm happiest with a goal to chase."
    - "I want my work to be noticed."
    - "I set the bar high and mean to clear it."
    - "Doing something outstandingly well is what drives me."
    - "I never pass up a chance to prove myself."
    - "I'm ambitious, and I don't hide it."
    - "I love the feeling of a hard-earned success."
  power:
    - "I like being the one who calls the shots."
    - "Money and influence open doors, and I want both."
    - "I want my word to carry weight."
    - "I'd rather give the orders than take them."
    - "My standing matters a great deal to me."
    - "I always look for the upper hand."
    - "I mean to end up at the top table."
    - "I'm at my best when I'm in charge."
    - "I like people to know I'm somebody."
    - "I go where the money and the clout are."
  security:
    - "I sleep better when nothing is left to chance."
    - "I like to know exactly where I stand."
    - "I'd rather be safe than sorry."
    - "Steady and predictable suits me very well."
    - "I don't gamble with things I depend on."
    - "My peace of mind comes before any thrill."
    - "I always want something solid to fall back on."
    - "I've never regretted being careful."
    - "I keep well clear of nasty surprises."
    - "Feeling safe and settled is what I need most."
  conformity:
    - "I like to do what's expected of me."
    - "Rules are there for a reason, so I follow them."
    - "I'd hate to put anyone's nose out of joint."
    - "I'm not one to make a fuss."
    - "I feel easier keeping in step with everyone."
    - "I don't ask for exceptions to be made."
    - "I prefer to do things by the book."
    - "I'd be mortified if I caused offence."
    - "It isn't my place to rock the boat."
    - "I mind my manners and do as I'm asked."
  tradition:
    - "I hold on to what was handed down."
    - "The old ways mean a great deal to me."
    - "I want to honour those who came before."
    - "Our customs remind me who I am."
    - "I won't be the one who breaks the chain."
    - "I trust what has lasted for generations."
    - "I feel rooted when I keep the old observances."
    - "My heritage is something I mean to pass on."
    - "I like doing as my forebears did."
    - "Some things are sacred, and I keep them so."
  benevolence:
    - "The people I love always come first."
    - "I couldn't let down someone close to me."
    - "I look after my own, whatever it costs."
    - "Being there for my friends matters most to me."
    - "I'm happiest when my dear ones are doing well."
    - "I want those close to me to count on me."
    - "I stick by the people I care about."
    - "Helping someone I love never feels like a sacrifice."
    - "I'd drop anything for family or a friend."
    - "Loyalty comes before nearly everything with me."
  universalism:
    - "I want things to be fair for everyone."
    - "I think about the world we leave behind."
    - "To me a stranger counts as much as anyone."
    - "I can't ignore the people who get left out."
    - "I care what happens to the planet and its people."
    - "I believe everybody deserves the same chance."
    - "The wider good matters more than my own gain."
    - "I try to stand with whoever has least."
    - "I feel we owe something to every living thing."
    - "Justice and the natural world are what I care about."
open_questions:
  professional-first-week:
    self_direction: ["I'd skim the procedures, then work out my own way of doing the job. I think best when nobody has decided for me.", "I'd try things for myself and keep only the guidelines that make sense to me. The rest I'd question."]
    conformity: ["I'd read every procedure and follow it to the letter. A newcomer shouldn't be treading on anyone's toes.", "I'd learn what's expected, watch how the others behave and do the same. I'd hate to break a rule without knowing."]
  professional-sudden-call:
    stimulation: ["I'd say yes and start packing tonight. Not knowing what's waiting there is the best part.", "Count me in, I'd tell them. A strange place and a mystery job is just the adventure I've been itching for."]
    security: ["I'd say no, thank you. I don't go anywhere without a contract, an address and a safe way home.", "I'd turn it down. I'm not risking a steady life for something nobody can even explain to me."]
  professional-qualifying-celebration:
    hedonism: ["I'd book a wonderful dinner, order everything I fancied and sleep until noon. The rites can do without me.", "With music, rich food and a long hot soak afterwards. After all that work I'd want pure enjoyment."]
    tradition: ["I'd go through the old rites exactly as they've been handed down, oath and all. Joining that long line would move me.", "I'd take part in the trade's own ceremony and toast the masters before me, as every new member has for centuries."]
  professional-same-vacancy:
    achievement: ["I'd tell them I'm applying, then put in the strongest bid I could. I want to win it on merit.", "I'd go all out for it. Chances to show what I can do are rare, and I intend to be picked."]
    benevolence: ["I'd step aside and help my friend prepare. Seeing them get it would mean more to me than any assignment.", "I'd let them have it and put in a good word. I won't compete with someone I care about."]
  professional-choosing-employer:
    power: ["How quickly I could be running a department, and what it pays. I want real authority and a salary to match.", "I'd want to know who makes the decisions and how soon I'd be one of them. Rank matters to me."]
    universalism: ["How they treat their lowest-paid people. I couldn't give my days to a place that's unfair to its cleaners.", "I'd want to know what their work does to the environment, and whether everyone there gets an equal chance."]
  family-house-guest:
    self_direction: ["I'd explain nicely that I keep my own hours, and ask for a key. I can't live by somebody else's clock.", "I'd cook for myself and turn in when I chose. Even as a guest I need to run my own day."]
    conformity: ["I'd be at the table on time and in bed when they are. It's their house, so I follow their rules.", "I'd fit in with their routine without a murmur. The last thing I want is to offend my hosts."]
  family-youngster-advice:
    stimulation: ["I'd go travelling, no question. Jobs come round again, but waking up somewhere unknown every week is a thrill worth grabbing.", "I'd buy a one-way ticket and see what happened. I'd pick a year of adventure over a desk every time."]
    security: ["I'd take the steady job and start saving. A regular wage lets you sleep at night, and wandering doesn't.", "I'd choose the permanent post. Solid ground is hard to come by, and I wouldn't gamble it on a trip."]
  family-old-recipe:
    hedonism: ["I'd drop it and serve something buttery and delicious, with a huge pudding. A feast should be a pleasure, for the cook too.", "I'd put on an easy roast we'd all actually enjoy, then relax with my feet up. Life's too short for dull food."]
    tradition: ["I'd serve the old dish, made just as my grandmother made it. It wouldn't be our feast day without it.", "The family recipe goes on the table, however long it takes. Generations kept it going, and it won't end with me."]
  family-spare-evenings:
    achievement: ["I'd put the hours into my own project. It could be the best thing I've done, and I want it recognised.", "I'd spend the time polishing my work until it's outstanding. I don't waste a chance to make my name."]
    benevolence: ["I'd go round and help with theirs. My own work can wait when family needs a hand.", "My relative gets the time, all of it if need be. I couldn't enjoy doing well while someone I love struggled."]
  family-famous-surname:
    power: ["I'd get myself onto a few boards and into the best deals. Connections like that are how you become someone who matters.", "I'd ring the most influential people I could and build a position of my own, with the money to go with it."]
    universalism: ["I'd use it to get a hearing for people who never get one, starting with families in bad housing.", "I'd press everyone I could reach to clean up the rivers and protect wild places. That access should serve everybody."]
  retail-no-substitutions:
    self_direction: ["I'd buy the bits separately and put together my own box. I'd rather follow my idea than somebody else's selection.", "I'd skip the sets and make one up myself at home. I like deciding exactly what goes in."]
    conformity: ["I'd take the closest set as it comes. The shop has asked for no changes, and I respect that.", "I'd pick one of the standard ones and say thank you. I'd hate to be the customer who wants an exception."]
  retail-stranger-stock:
    stimulation: ["I'd buy it on the spot. Throwing open those doors with no idea what's inside would be such a thrill.", "I'd take the gamble, of course. It might be treasure or ten thousand left boots, and I'd love finding out."]
    security: ["I'd turn it down and stay with my usual suppliers. I won't risk a steady business on goods I can't inspect.", "I'd say no. One bad load could sink the shop, and I like knowing exactly what I'm paying for."]
  retail-day-of-rest-opening:
    hedonism: ["I'd be out tasting everything, then settle in a cafe with cake. A free day is for enjoying.", "I'd sleep late, have a long lunch and buy myself something lovely. Treats beat solemnity for me."]
    tradition: ["I'd keep the day as we always have, with the ceremony and a quiet meal at home. Some days are sacred.", "I'd stay away from the shops and observe it as my grandparents did. Customs only survive if somebody keeps them."]
  retail-sewing-machine:
    achievement: ["I'd master tailoring and make a coat good enough to win a competition. I'd want to be the best they ever taught.", "I'd practise until my work was flawless, then show a collection. I'd love to be recognised for it."]
    benevolence: ["I'd make a quilt for each of the people I love, and do all their mending too.", "I'd sew warm things for my family and closest friends. Being useful to them would be the whole point."]
  retail-record-profits:
    power: ["I'd buy out my nearest rival and take the best site in town. I want to be the one controlling the market.", "It would go into property and more branches with my name over the door. Wealth gives you a say in things."]
    universalism: ["I'd share it equally among the staff and give some to the food bank. It's only fair that everyone benefits.", "I'd spend it on solar panels and paying the growers fairly. Profit shouldn't come at the cost of people or the planet."]
  healthcare-group-programme:
    self_direction: ["I'd do it my way and explain why if anyone asked. It's my back, and I trust my own thinking.", "I'd carry on with the method I worked out. I don't drop a good idea just because the group does something else."]
    conformity: ["I'd do the exercises as instructed, like everyone else. It wouldn't be polite to go off on my own in class.", "I'd keep my idea to myself and follow the instructor. I don't like disrupting a group or seeming to know better."]
  healthcare-new-therapy:
    stimulation: ["Sign me up for the new one. The stranger it is, the more I want to find out how it feels.", "I'd jump at it. Being among the first to try something turns a dull ache into an adventure."]
    security: ["I'd stick with the well-tried treatment. I want years of evidence that something is safe before it comes near me.", "I'd ask for the usual one, thanks. There's no sense risking unknown side effects over a small complaint."]
  healthcare-home-from-hospital:
    hedonism: ["A deep hot bath, my favourite dinner and clean, soft sheets. I'd wallow in every comfort I'd missed.", "I'd order a feast, stretch out on the sofa and have two desserts. I'd be owed some pleasure."]
    tradition: ["I'd give thanks the way my family always has, with a candle lit and the old blessing said over supper.", "We'd have the customary homecoming meal, the one my grandmother made for anyone who recovered. I'd want the old words spoken too."]
  healthcare-first-thing-back:
    achievement: ["My work, straight away. I'd have targets to catch up on, and I'd want to come back better than ever.", "The big goal I'd had to shelve. I hate falling behind, so I'd push until I was at the top of my game."]
    benevolence: ["Looking after my family and friends. They'd have carried me for weeks, and I'd want to cook for every one.", "Visiting the people who rely on me. Not being there for them would have been the hardest part."]
  healthcare-owning-a-clinic:
    power: ["I'd build it into the biggest private chain in the region, with me at the head and the profits rolling in.", "I'd want a prestigious practice with wealthy clients, the sort that makes its owner someone people have to listen to."]
    universalism: ["I'd make it a place where anyone is treated, whether they can pay or not. Good care should be equal for all.", "I'd want it serving the people everyone else overlooks, with interpreters, free sessions and the same welcome for everybody."]
  social-group-card:
    self_direction: ["I'd put the outline aside and say something entirely my own. A toast should come out of my head, not a template.", "I'd write mine from scratch, maybe as a little story. I prefer choosing my own words and my own shape."]
    conformity: ["I'd follow the format exactly and keep to time. That's what was agreed, and I wouldn't want to stick out.", "Mine would be short, polite and just like the outline. I'd hate to upset the people who arranged it."]
  social-stranger-invitation:
    stimulation: ["I'd grab my coat and go. New people and an unknown address is how all the best nights begin.", "Lead the way, I'd say. I love having no idea where I'll end up by morning."]
    security: ["I'd thank them and head home as planned. I don't feel safe going to strange places with people I barely know.", "I'd say not tonight. I like knowing where I am, who I'm with and how I'm getting back."]
  social-village-wedding:
    hedonism: ["I'd show up for the food and dancing, and spend the rest lounging at the hotel. I'm there to enjoy myself.", "Mostly by the pool with a cold drink, after a long lie-in. Hours on a hard bench aren't my idea of fun."]
    tradition: ["I'd attend every ceremony from start to finish. Those rites have joined couples for centuries, and it's an honour to witness them.", "I'd be at all the old rites and only see the hotel to sleep. The customs are what make it a wedding."]
  social-party-camera:
    achievement: ["I'd spend the night hunting for the one shot that could win. With a prize in reach, I give it everything.", "I'd work the light and angles until I had a first-class entry. I really want that prize."]
    benevolence: ["I'd photograph my friend with everyone they love and make them an album. The contest doesn't matter next to that.", "I'd forget the competition and take whatever snaps my friend wanted. It's their night, and I'm there for them."]
  social-well-known-locally:
    power: ["As the person who runs things round here. I'd like it known that nothing big gets decided without me.", "That I own half the high street and have the mayor's ear. I want to be somebody with real clout."]
    universalism: ["As someone who stood up for anyone treated unfairly, newcomers included, and helped make the place more equal.", "That I fought for the trees and the river, and made sure the poorest streets got their fair share."]
  creative-model-kit:
    self_direction: ["I'd ignore the booklet and build a house of my own design. It would look nothing like the box.", "I'd treat the pieces as raw material, move the walls and invent a tower. Working it out myself is the point."]
    conformity: ["I'd follow the instructions step by step, so it came out just like the picture. That's how it's meant to be done.", "Exactly as the booklet says, right down to the colours. I don't feel right departing from the directions."]
  creative-sketching-trip:
    stimulation: ["I'd hop on the first bus with no plan and get off somewhere I've never been. Getting lost is half the thrill.", "I'd scramble up some cliff I don't know and draw in the wind. No map, just whatever surprises turn up."]
    security: ["I'd go to my usual park bench, with the forecast checked and lunch packed, and be safely home before dark.", "Somewhere close that I know well, with the route and the return planned beforehand. I draw best when nothing can go wrong."]
  creative-slow-old-method:
    hedonism: ["I'd use the bottled ink and get straight to the fun part, with tea and music. A hobby should be a pleasure.", "Ready-made for me. I'd rather spend that hour in a soft chair than give myself an aching wrist."]
    tradition: ["I'd grind the ink by hand every time. Doing what the old masters did for centuries is part of the art.", "I'd gladly give it the full hour. That ritual was handed down through generations, and I'd want to honour it."]
  creative-best-piece:
    achievement: ["It goes into the toughest competition I can find. If it's my best, I want it judged and recognised.", "I'd get it into an exhibition with my name beside it, then set about making something even better."]
    benevolence: ["I'd give it to my closest friend. The best thing I make belongs with someone I love.", "It would go to whoever in my family most needed cheering up. Their happiness is worth more to me than keeping it."]
  creative-choosing-commissions:
    power: ["The richest and best-connected clients would come first. I'd charge top rates and get to know the people who run things.", "I'd pick big firms and prominent names. They bring money and status, and soon I'd be dictating the terms."]
    universalism: ["Campaigns for human rights and clean water would come first, even unpaid. I'd want my posters making the world fairer.", "I'd choose groups protecting wildlife or speaking up for people with no voice. Polluters could look elsewhere."]
  financial-household-books:
    self_direction: ["I'd look over their method, then design my own system. If I'm keeping the books, I'll decide how.", "I'd start with a blank sheet and set things up the way that makes sense to me. I like thinking for myself."]
    conformity: ["I'd keep the books exactly as they ask, and check with the committee before changing so much as a column.", "I'd follow their guidance line by line. It's their club, and it's not my place to upset how things are done."]
  financial-year-of-savings:
    stimulation: ["I'd want to take off for somewhere wild with a one-way ticket. That money is a whole year of adventure.", "I'd throw it at something daring, like learning to sail and crossing an ocean. I'm itching just thinking about it."]
    security: ["I'd leave it right where it is and start on a second year. That cushion is what lets me sleep.", "I'd move it to the safest account I could find and check my insurance. You never know what's coming."]
  financial-elders-thrift:
    hedonism: ["I'd skip the going without, honestly. My money is for good meals and little luxuries, all year round.", "Lean months aren't for me. I'd carry on treating myself, because I can't see the good in giving up what I enjoy."]
    tradition: ["I'd keep the lean season and make the offerings, just as my elders did. Those customs tie me to them.", "I'd observe it faithfully every year. Living plainly at the appointed time is part of who we've always been."]
  financial-joint-stall:
    achievement: ["I'd have an honest talk and go on alone if nothing changed. I can't settle for average when we could be the best.", "I'd end the partnership as gently as I could. I started the business to excel, and I want those results."]
    benevolence: ["I'd stay with my friend and quietly take on more myself. No success is worth hurting someone I love.", "We'd carry on together at their pace. I'd much rather have a modest shop and stand by my friend."]
  financial-pay-scale:
    power: ["I'd keep the largest share and use it to buy up competitors. It's my firm, and I want its reach growing.", "Most would come to me, for property and a bigger controlling stake. Money is influence, and I mean to have plenty."]
    universalism: ["I'd split it evenly, from the cleaner to the director, and put some towards repairing our harm to the environment.", "I'd raise the lowest wages first, then fund clean water where it's needed. Good fortune should be spread fairly."]
  casual-gym-sheet:
    self_direction: ["I'd take the bits I like and rewrite the rest. I decide how and when I exercise.", "The plan would end up in a drawer, and I'd devise my own week. I don't do well under orders."]
    conformity: ["I'd do every session exactly as written. If the coach asks for twelve repetitions, I do twelve.", "I'd stick it on the fridge and follow it to the letter. It would feel rude to ignore my instructions."]
  casual-thunder-coming:
    stimulation: ["I drop everything and head out for the best view. Wild wind and lightning give me such a rush.", "I grab a coat and go chasing it. Nothing makes me feel more alive than the sky cracking open."]
    security: ["I cancel everything, shut the windows and get the torches ready. I stay safely indoors until it's over.", "I bring in anything loose, charge my phone and check the supplies. I don't take chances with weather."]
  casual-special-menu:
    hedonism: ["I go by whatever makes my mouth water, usually something rich with chocolate to follow. It's all about pleasure.", "I pick the most delicious things I can think of and plenty of them. A special meal is for indulging."]
    tradition: ["I serve what my family has always served for the occasion, from my grandmother's recipes. Custom settles it.", "I go by the old ways. Each occasion has its proper dishes, handed down for generations, and I keep to them."]
  casual-bring-a-dish:
    achievement: ["I want mine to be the best on the table, so I pick something difficult and practise until it's perfect.", "I aim for the showpiece everyone asks about afterwards. I treat it as a contest, and I like to win."]
    benevolence: ["I think about what my friends love and who's had a hard week, then make their favourite.", "I make whatever the people dear to me will feel cared for by, remembering who can't eat what."]
  casual-dinner-seat:
    power: ["I'd angle for introductions and a seat on their board. I'd want to leave with more influence than I came with.", "I'd get their private number and their backing for a deal. One powerful ally can lift you a long way."]
    universalism: ["I'd make the case for people living in poverty, and try to get one firm promise of fairer treatment.", "I'd spend the meal persuading them to protect the forests and seas. That would do everyone some good."]
disclosures:
  professional-playground-craze:
    - ["It was marbles, every single break.", "We were all mad about marbles."]
    - ["Yo-yos, until the teachers banned them.", "Everyone had a yo-yo."]
    - ["Swapping football stickers was the big thing.", "We all traded football stickers."]
    - ["Spinning tops took over the whole yard.", "For us it was spinning tops."]
  professional-early-blunder:
    - ["I delivered a parcel to the wrong house.", "A parcel I took went to the wrong address."]
    - ["I left the door unlocked overnight.", "I forgot to lock up one night."]
    - ["I gave a customer far too much change.", "I miscounted someone's change, in their favour."]
    - ["I painted the wrong fence.", "The fence I painted was the wrong one."]
  professional-childhood-career:
    - ["I wanted to be a train driver.", "A train driver, without a doubt."]
    - ["I was set on being a vet.", "A vet, that was my dream."]
    - ["I wanted to be a baker.", "Being a baker was my plan."]
    - ["A lighthouse keeper, of all things.", "I dreamed of keeping a lighthouse."]
  professional-learnt-by-heart:
    - ["It was the three times table.", "My three times table came first."]
    - ["A poem about an owl.", "I had to recite an owl poem."]
    - ["The months of the year, in order.", "I learned to chant the twelve months."]
    - ["A list of the longest rivers.", "We had to memorise the longest rivers."]
  professional-classroom-view:
    - ["A big chestnut tree, right outside.", "It looked out on a chestnut tree."]
    - ["The railway line and its goods trains.", "I could see the railway tracks."]
    - ["Just a red brick wall.", "Nothing but a wall of red brick."]
    - ["A field with goats in it.", "I could watch goats in a field."]
  family-dreaded-garment:
    - ["A scratchy mustard-yellow jumper.", "That itchy jumper, the mustard one."]
    - ["A sailor suit with a huge collar.", "I was made to wear a sailor suit."]
    - ["A knitted brown balaclava.", "I hated my brown balaclava."]
    - ["My cousin's old orange dungarees.", "Some hand-me-down dungarees, bright orange."]
  family-odd-present:
    - ["My uncle gave me a coconut.", "A whole coconut, from my uncle."]
    - ["A barometer, from my grandfather.", "My grandfather once gave me a barometer."]
    - ["My aunt wrapped up a doorknob for me.", "I got a doorknob from an aunt."]
    - ["A shoehorn, when I was five.", "I was given a shoehorn at five."]
  family-home-ornament:
    - ["A china spaniel with a chipped ear.", "Our chipped china spaniel, definitely."]
    - ["A ship in a bottle.", "I remember the little bottled ship."]
    - ["A carved wooden elephant on the shelf.", "It was an elephant carved from wood."]
    - ["A cuckoo clock that ran slow.", "I can still see our cuckoo clock."]
  family-biggest-telling-off:
    - ["I cut my cousin's hair.", "Giving my cousin a haircut did it."]
    - ["I climbed onto the roof.", "Getting caught up on the roof."]
    - ["I drew all over the wall in crayon.", "Crayoning the wall got me in terrible trouble."]
    - ["I hid a frog in the laundry.", "Putting a frog in the laundry basket."]
  family-mangled-word:
    - ["Spaghetti, which came out as pasketti.", "I said pasketti for spaghetti."]
    - ["I called the hospital the hopsital.", "Hospital always came out as hopsital."]
    - ["Elephant, which I pronounced efalant.", "I used to say efalant for elephant."]
    - ["I called a butterfly a flutterby.", "Butterfly turned into flutterby with me."]
  retail-unbearable-fabric:
    - ["Wool, it makes me itch all over.", "I can't bear itchy wool."]
    - ["Velvet makes me shudder.", "Keep me away from velvet."]
    - ["Nylon, it feels so clammy.", "I can't stand wearing nylon."]
    - ["Corduroy sets my teeth on edge.", "It's corduroy, with those awful ridges."]
  retail-worst-breakage:
    - ["A camera I dropped on some steps.", "I wrecked a good camera."]
    - ["I knocked over a television.", "A television, which I sent flying."]
    - ["A violin, which I sat on.", "I once sat on a violin."]
    - ["I cracked a big antique mirror.", "It was an antique mirror."]
  retail-first-music-bought:
    - ["An album by the Beatles.", "I bought a Beatles album."]
    - ["A collection of Bob Marley songs.", "Bob Marley was my first purchase."]
    - ["Dancing Queen, by ABBA.", "I paid for ABBA's Dancing Queen."]
    - ["A recording of Chopin's nocturnes.", "It was Chopin, the nocturnes."]
  retail-worst-shoes:
    - ["Some patent shoes I wore to a wedding.", "My patent wedding-guest shoes were agony."]
    - ["A pair of stiff hiking boots.", "My hiking boots, which never softened."]
    - ["Plastic sandals that rubbed me raw.", "Those awful plastic sandals."]
    - ["Brown loafers, a size too small.", "My too-small brown loafers hurt the most."]
  retail-first-souvenir:
    - ["A snow globe with a castle inside.", "It was a castle snow globe."]
    - ["A little box covered in shells.", "I had a shell-covered box."]
    - ["A giant pencil from the zoo.", "My huge zoo pencil was the first."]
    - ["A tin whistle from a fair.", "I brought a tin whistle home from a fair."]
  healthcare-cough-remedy:
    - ["Honey and lemon in hot water.", "I got hot lemon with honey."]
    - ["Onion syrup, made in a jar.", "They dosed me with onion syrup."]
    - ["Very strong ginger tea.", "It was always ginger tea."]
    - ["Warm milk with turmeric.", "I was given turmeric in warm milk."]
  healthcare-sickbed-food:
    - ["Chicken soup, every time.", "I always got chicken soup."]
    - ["Plain rice porridge in a bowl.", "It was always rice porridge."]
    - ["Dry toast cut into triangles.", "I was given triangles of dry toast."]
    - ["Stewed apple, still warm.", "A dish of stewed apple."]
  healthcare-worst-sting:
    - ["A wasp got me on the lip.", "A wasp sting, right on my lip."]
    - ["A jellyfish stung my ankle.", "It was a jellyfish, round the ankle."]
    - ["A horsefly bit the back of my neck.", "A horsefly bite on my neck."]
    - ["A goose bit my thumb.", "It was a goose, on my thumb."]
  healthcare-body-trick:
    - ["I could waggle my ears.", "Ear waggling was my speciality."]
    - ["I could touch my nose with my tongue.", "My tongue could reach my nose."]
    - ["I could bend my thumb back to my wrist.", "My thumb bent right back to my wrist."]
    - ["I could put a foot behind my head.", "Getting my foot behind my head."]
  healthcare-oddest-nap:
    - ["In the dentist's chair.", "I once dozed off at the dentist's."]
    - ["In a wheelbarrow, believe it or not.", "I fell asleep in a wheelbarrow."]
    - ["On a pile of carpets in a shop.", "I nodded off on a shop's carpet stack."]
    - ["Halfway up a staircase.", "I once slept on the stairs."]
  social-hated-party-game:
    - ["Charades, I can't stand it.", "It has to be charades."]
    - ["Musical chairs, with all that shoving.", "I'd get rid of musical chairs."]
    - ["Truth or dare makes my heart sink.", "I dread truth or dare."]
    - ["Twister, it's all elbows.", "I can't bear Twister."]
  social-oddest-borrow:
    - ["A neighbour once wanted my bathroom mirror.", "My bathroom mirror, of all things."]
    - ["Someone asked for a single shoelace.", "One shoelace, just the one."]
    - ["They wanted to borrow my doormat.", "It was my doormat, oddly enough."]
    - ["A neighbour asked for my birdcage.", "An empty birdcage, I never learned why."]
  social-first-den:
    - ["Inside a hollow hedge.", "We hid in the middle of a hedge."]
    - ["In the cupboard under the stairs.", "Ours was the under-stairs cupboard."]
    - ["Under an upturned boat.", "We had an old overturned boat."]
    - ["In the loft of a friend's shed.", "Up in a shed loft at my friend's."]
  social-worst-neighbour-noise:
    - ["Trumpet practice at midnight.", "A neighbour's late-night trumpet."]
    - ["A rooster that crowed all day.", "Next door's rooster was the worst."]
    - ["Drilling that went on for months.", "It was the endless drilling."]
    - ["A car alarm that went off nightly.", "Their car alarm, night after night."]
  social-locked-out:
    - ["I sat on the doorstep for hours.", "On the front doorstep."]
    - ["In a neighbour's kitchen.", "A neighbour let me wait in her kitchen."]
    - ["At the launderette down the road.", "I sat it out in the launderette."]
    - ["In the bus shelter opposite.", "I waited in a bus shelter."]
  creative-school-play-part:
    - ["I was a tree.", "They cast me as a tree."]
    - ["I played a sheep.", "A sheep, with one bleat."]
    - ["I was the narrator.", "They made me the narrator."]
    - ["I had to be the moon.", "The moon, in silver cardboard."]
  creative-first-song-by-heart:
    - ["Twinkle, Twinkle, Little Star.", "It was Twinkle, Twinkle, Little Star."]
    - ["You Are My Sunshine.", "I knew all of You Are My Sunshine."]
    - ["Row, Row, Row Your Boat.", "Mine was Row, Row, Row Your Boat."]
    - ["Old MacDonald, with every animal.", "I learned Old MacDonald first."]
  creative-frightening-character:
    - ["The wolf in Red Riding Hood.", "Red Riding Hood's wolf terrified me."]
    - ["Captain Hook gave me nightmares.", "I dreaded Captain Hook."]
    - ["The witch in Hansel and Gretel.", "That witch from Hansel and Gretel."]
    - ["Dracula, without a doubt.", "I was terrified of Dracula."]
  creative-first-dressing-up:
    - ["A pirate, with a paper eyepatch.", "I went as a pirate."]
    - ["A ghost, in an old sheet.", "I dressed up as a ghost."]
    - ["A bumblebee with wire wings.", "I was a little bumblebee."]
    - ["A robot made of cardboard boxes.", "I went as a cardboard robot."]
  creative-childhood-programme:
    - ["Tom and Jerry, every time.", "I never missed Tom and Jerry."]
    - ["The bedtime story on the radio.", "I loved the radio's bedtime story."]
    - ["A weekly wildlife programme.", "The wildlife show was my favourite."]
    - ["A puppet show on Saturday mornings.", "I adored the Saturday puppet show."]
  financial-first-purse:
    - ["A red one with a metal clasp.", "It was red and shut with a clasp."]
    - ["A brown leather drawstring pouch.", "A little pouch, brown leather with a drawstring."]
    - ["A green one shaped like a frog.", "Mine looked like a green frog."]
    - ["Blue canvas with a zip.", "It was a zipped blue canvas one."]
  financial-never-returned:
    - ["A book of ghost stories.", "My ghost story book never came back."]
    - ["My black umbrella, gone for good.", "I lent out a black umbrella."]
    - ["A fountain pen I lent a classmate.", "A classmate kept my fountain pen."]
    - ["My football, which I never saw again.", "It was my football."]
  financial-first-paid-chore:
    - ["Fetching bread for a neighbour.", "I fetched a neighbour's bread."]
    - ["Polishing my grandfather's shoes.", "I shined shoes for my grandfather."]
    - ["Sweeping leaves from the yard.", "I swept up the leaves."]
    - ["Posting letters for my aunt.", "I took my aunt's letters to the post."]
  financial-first-gift-bought:
    - ["Lavender soap for my mother.", "I bought my mother lavender soap."]
    - ["Striped socks for my father.", "I got my father some striped socks."]
    - ["A teacup for my grandmother.", "I chose my grandmother a teacup."]
    - ["A kite for my best friend.", "I bought my best friend a kite."]
  financial-first-breakage:
    - ["A neighbour's window, with a ball.", "I had to pay for a neighbour's window."]
    - ["My aunt's blue teapot.", "I had to replace my aunt's teapot."]
    - ["A friend's tennis racket.", "I snapped a friend's tennis racket."]
    - ["A desk lamp I knocked over.", "It was a desk lamp."]
  casual-worst-journey:
    - ["A ferry, in very rough seas.", "It was on a heaving ferry."]
    - ["An overnight coach with no heating.", "A freezing night coach."]
    - ["A tiny propeller plane.", "I was in a little propeller plane."]
    - ["The back of a lorry.", "I was bouncing around in a lorry."]
  casual-first-bike-colour:
    - ["It was bright red.", "Red, a really bright one."]
    - ["It was dark green.", "A dark shade of green."]
    - ["Yellow, with a bit of rust.", "It was a rusty yellow bike."]
    - ["It was sky blue.", "Blue, like the sky."]
  casual-first-fruit-picked:
    - ["Blackberries, straight off the bush.", "It was a blackberry."]
    - ["A mango, warm from the tree.", "I picked a ripe mango."]
    - ["A plum from a neighbour's tree.", "It was a neighbour's plum."]
    - ["A fig, sticky and sweet.", "My first was a fig."]
  casual-first-burnt:
    - ["A pot of rice, burnt black.", "I ruined a pan of rice."]
    - ["Pancakes that welded to the pan.", "It was meant to be pancakes."]
    - ["A birthday cake made with salt.", "I wrecked a birthday cake."]
    - ["Lentil soup, which boiled dry.", "It was supposed to be lentil soup."]
  casual-travel-smell:
    - ["Diesel fumes, every time.", "I can't bear the smell of diesel."]
    - ["The smell of hard-boiled eggs.", "Boiled eggs turn my stomach."]
    - ["Stale cigarette smoke in the seats.", "I hate old cigarette smoke."]
    - ["Strong perfume in a closed space.", "Heavy perfume always gets me."]
small_talk:
  - ["It's turned chilly, hasn't it?", "It has, I noticed it this morning."]
  - ["Is anyone sitting here?", "No, go ahead, it's free."]
  - ["This week has flown by.", "Hasn't it? I can hardly keep track of the days."]
  - ["I think I've left my glasses somewhere.", "Oh dear. Have you tried your coat pocket?"]
  - ["Did you get caught in that shower?", "Only the tail end of it, luckily."]
  - ["That clock looks a bit slow.", "I thought so too, by a few minutes."]
  - ["How's your day going?", "Not bad at all, thanks. And yours?"]
  - ["Something smells good.", "It does. Somebody must be making toast."]
  - ["Sorry, I can't stop yawning.", "Careful, you'll set me off too."]
  - ["Would you like some water?", "Yes please, just half a glass."]
  - ["My phone's nearly out of battery.", "They always pick their moment, don't they?"]
  - ["It's busier than I expected.", "Yes, it filled up quite quickly."]
  - ["There's a pigeon staring at us.", "So there is. It's probably hoping for crumbs."]
  - ["Did you sleep all right?", "Well enough, thank you."]
  - ["I've had a tune stuck in my head all day.", "That's maddening. Don't hum it, or I'll catch it."]
  - ["This table wobbles.", "A bit of folded paper should sort that out."]
  - ["Is the sun in your eyes?", "A little, but I'm fine, thanks."]
  - ["I nearly came out in odd socks.", "I doubt anyone would have noticed."]
  - ["The traffic was slow this morning.", "So I heard. I'm glad you made it."]
  - ["I like your jacket.", "Thank you, I've had it a while."]
  - ["My pen's just run out.", "Typical. There might be another lying about."]
  - ["Can you hear that humming?", "Now you mention it, yes. Maybe it's the lights."]
  - ["I've forgotten what I was going to say.", "It'll come back in a minute."]
  - ["Mind if I open the window?", "Not at all, it's a bit stuffy."]
  - ["This tea is still too hot.", "Give it a couple of minutes."]
  - ["I saw a rainbow on the way here.", "Did you? I must have just missed it."]
  - ["Those stairs are steeper than they look.", "They are, especially the last few."]
  - ["I keep thinking it's Friday.", "I've been a day out all week myself."]
  - ["Have you been waiting long?", "No, only a few minutes."]
  - ["My umbrella blew inside out earlier.", "Oh no. Did it survive?"]
  - ["It's gone very quiet all of a sudden.", "It has. Funny how that happens."]
  - ["I always push that door when it says pull.", "I did the very same thing."]
  - ["Excuse me, I think I'm going to sneeze.", "Go ahead. It may be the dust."]
  - ["Is that plant real, do you think?", "Hard to say from here. It's very shiny."]
  - ["I'm getting a bit peckish.", "Me too, now that you say it."]
  - ["They've repainted in here, I think.", "That would explain why it looks brighter."]
  - ["My shoelace keeps coming undone.", "The round ones always seem to."]
  - ["Is my bag in your way?", "No, there's plenty of room."]
  - ["Looks like the clouds are clearing.", "Yes, there's a bit of blue over there."]
  - ["It's been nice chatting.", "It has. The time went quickly."]
