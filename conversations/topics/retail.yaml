canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
context: "retail"
partner: "a talkative assistant in a department store, while the customer waits for an order to come from the stockroom"
openers:
  - "Your order's on its way up from the stockroom, but the goods lift takes its time. I'm the assistant on this desk, and I do chat. How's your day going?"
  - "Hello there, welcome to collections! I've rung down to the stockroom and they say ten minutes, so you're stuck with me. Did you find the desk all right?"
  - "Good morning! I look after the orders on this floor, and yours is being dug out of the basement as we speak. What's the weather doing out there?"
  - "Right, that's your ticket sent to the stockroom. I'm only the assistant, so all I can do now is keep you company. Would you like a seat?"
  - "Afternoon! I'm covering the order counter, and I'm afraid the stockroom's running behind today. Are you all right to wait a little while?"
  - "They've found your parcel, but it's on a top shelf and someone's gone for the ladder. I work this counter, by the way. Was it busy coming through the store?"
  - "Hello, I'm the assistant who gets to apologise for the stockroom. Your order is coming, just slowly. How was your journey in?"
  - "You're my first customer in an hour, so forgive me if I talk while the stockroom fetches your order. How are you today?"
small_talk:
  - "That goods lift makes a noise like a cow in a tunnel. Can you hear it from there?"
  - "They've played the same twelve songs in here since spring. I hum them in my sleep."
  - "There isn't a single window on this floor. It could be snowing and I'd never know."
  - "Can you smell the perfume hall from here? I stopped noticing it years ago."
  - "I once apologised to a mannequin for bumping into it. Twice, in fact."
  - "Is it warm in here, or is that just me under these lights?"
  - "The stockroom runs the whole length of the street, you know. New starters get lost in it."
  - "Somebody has walked off with my pen again, and that one was on a chain."
  - "A pigeon got into lighting last week. It took four of us and a laundry basket."
  - "Have you noticed how the handrail on an escalator never goes quite the same speed as the steps?"
  - "I can fold a shirt in three seconds, but fitted sheets still defeat me."
  - "We found a man fast asleep in the bed department once, shoes neatly side by side."
  - "The till prints a receipt as long as my arm for one pair of socks. Where does it find so much to say?"
  - "My step counter says I walk further in here than the postman does outside."
  - "Did you catch a word of that announcement? I never can."
  - "The cafe must have a batch of something in the oven. It drifts down the stairwell about now."
  - "Our lost property box has nineteen umbrellas and one trombone mouthpiece."
  - "They move the departments round every so often. Yesterday I sent someone to hats and they ended up in kettles."
  - "What would you call the colour of this carpet? Head office says it's mushroom."
  - "I can never find the end on a roll of sticky tape. You'd think I'd have the knack by now."
  - "The clocks in the clock department all tell different times. It's no help at all near lunch."
  - "Swimwear arrives in the dead of winter and scarves in a heatwave. I never know what month it is."
  - "There used to be tubes in the ceiling that whooshed the change about. You can still see the brackets."
  - "I get a little static shock off that rail every single time, and I'm always surprised."
  - "It goes quiet like this, and then thirty people turn up at once. Funny how that works, isn't it?"
  - "A small boy asked me this morning whether I live here. I had to think about it."
  - "Coat hangers tangle themselves overnight. I've no proof, but I'm certain."
  - "This scanner only works if I hold it at an angle and look away."
  - "Do you ever walk into a room and forget what you went in for? I do it in the stockroom daily."
  - "The display fruit in kitchenware is wax, and one of the apples has tooth marks in it."
  - "My name badge was spelt wrong for a whole year. I got rather used to being that person."
  - "We had a teaspoon delivered in a box big enough for a microwave. I nearly missed it in the paper."
  - "The revolving door has a mind of its own when it's windy."
  - "People read the sign that says pull and then push. I do it myself, and I work here."
  - "One of the trolleys only turns left. We call it the Compass, for no good reason."
  - "Doesn't time go oddly in a big shop? Five minutes and half an hour feel much the same."
choices:
  - id: "retail-flat-pack"
    part: "test"
    asks:
      - "Half our flat-pack wardrobes come back with a story attached. If one arrived at your door tomorrow, would you {options}?"
      - "Picture a wardrobe in forty pieces on the floor, with a booklet on top. Are you more likely to {options}?"
      - "When there's a self-assembly wardrobe to put up, is your instinct to {options}?"
    options:
      self_direction:
        - "puzzle it out unaided and rearrange the shelves at will"
        - "invent a different layout and find a way to build it"
        - "work from a personal plan and adapt the design freely"
      conformity:
        - "follow every numbered step exactly as the maker instructs"
        - "do just what the leaflet says in the order it gives"
        - "stick to the printed directions from first page to last"
  - id: "retail-aquarium-plan"
    part: "test"
    asks:
      - "Our pet department gives out an approved layout with each aquarium and likes buyers to copy it. Would you {options}?"
      - "Say you buy a fish tank, and the assistant tells you where customers are meant to put each rock and plant. Do you {options}?"
      - "An aquarium comes with the shop's diagram for the gravel and weed, and the staff expect it followed. Would you {options}?"
    options:
      self_direction:
        - "design an underwater scene straight from the imagination"
        - "arrange the tank according to personal ideas"
        - "invent a seascape without anybody's guidance"
      conformity:
        - "set everything out the way buyers are supposed to"
        - "place each rock where the assistant says to"
        - "stick to the diagram as the staff expect"
  - id: "retail-showroom-arrows"
    part: "test"
    asks:
      - "Upstairs they've painted arrows on the floor, with a sign asking shoppers to keep to them. Would you {options}?"
      - "You know those furniture showrooms that ask you to walk round in one direction? Do you {options}?"
      - "Faced with a shop that lays out a one-way route for its customers, are you more likely to {options}?"
    options:
      self_direction:
        - "decide what is worth seeing and cut across to it"
        - "map out a different path and browse in any order"
        - "pick a way through without letting the shop dictate it"
      conformity:
        - "keep to the marked route because the sign asks"
        - "go round in the proper direction as everybody is meant to"
        - "stay in line with the arrows as shoppers are supposed to"
  - id: "retail-greeting-script"
    part: "dev"
    asks:
      - "Head office gives us a script for greeting customers. If you were behind this counter, would you {options}?"
      - "Imagine it's your first week on a shop floor and you're handed set phrases to welcome people with. Do you {options}?"
      - "Suppose you worked here and the manager passed you a card of approved greetings. Is your instinct to {options}?"
    options:
      conformity:
        - "say the lines word for word as staff are told to"
        - "learn the official wording and use it as instructed"
        - "recite what is on the card since that is expected"
      self_direction:
        - "think up a different approach and talk in that style"
        - "put the sheet away and develop an individual patter"
        - "judge what to say each time and make it up freely"
  - id: "retail-wedding-list"
    part: "test"
    asks:
      - "We run wedding lists on the third floor. If a couple asked guests to buy only from theirs, would you {options}?"
      - "An acquaintance is getting married and the invitation says to please use the gift list. Are you more likely to {options}?"
      - "There's a wedding coming, and guests have been directed to a list of presents. Do you {options}?"
    options:
      self_direction:
        - "dream up an original present and trust that judgement"
        - "set the list aside and create something from a fresh idea"
        - "think the gift through alone and choose with a free hand"
      conformity:
        - "order the listed towels just as guests were asked to"
        - "do as the invitation says and buy one of the named items"
        - "tick something off the register in the expected way"
  - id: "retail-front-door-paint"
    part: "dev"
    asks:
      - "A man buying paint told me his residents' association likes all the front doors in the same grey. In his shoes, would you {options}?"
      - "Say your door needs repainting and the street's committee has sent round a recommended shade of grey. Would you {options}?"
      - "At the paint counter you remember that the residents' newsletter asks for grey front doors, though it's not binding. Do you {options}?"
    options:
      conformity:
        - "buy the approved grey and avoid ruffling any feathers"
        - "match the houses next door as the committee has requested"
        - "take the recommended tin so nobody has cause to complain"
      self_direction:
        - "mix a one-off colour and make the decision alone"
        - "settle on a shade without reference to any committee"
        - "invent a colour scheme and answer to nobody for it"
  - id: "retail-sealed-suitcase"
    part: "test"
    asks:
      - "There's an auction down the road that sells unclaimed suitcases, unopened. With a little spare cash on you, would you {options}?"
      - "Lost luggage is going under the hammer and nobody knows what's inside. Supposing you had some money over, do you {options}?"
      - "Say you wander into a sale of locked, unclaimed cases with a bit to spare. Are you more likely to {options}?"
    options:
      stimulation:
        - "bid on one for the thrill of prising it open"
        - "take a wild punt just to feel the suspense"
        - "grab a mystery lot and see what tumbles out"
      security:
        - "keep the money put by in case of a rainy day"
        - "hold on to the cash and avoid any chance of loss"
        - "leave the savings untouched against a surprise bill"
  - id: "retail-prototype-phone"
    part: "test"
    asks:
      - "Electricals have a strange new phone that rolls up like a scroll, and nobody knows if it'll last. Needing a phone, would you {options}?"
      - "Your phone has died, and beside the usual ones sits a roll-up model that came out yesterday. Do you {options}?"
      - "If you were replacing a phone and I showed you an untested one that rolls into a tube, would you {options}?"
    options:
      security:
        - "buy the proven model with a five-year guarantee"
        - "choose a dependable handset that is unlikely to fail"
        - "stay with a well-tested make that has a solid warranty"
      stimulation:
        - "jump at the weird one for the buzz of something new"
        - "gamble on the odd gadget and see what surprises it holds"
        - "seize the chance to try something wildly unfamiliar"
  - id: "retail-cruise-ship-shop"
    part: "test"
    asks:
      - "A lad from menswear's been offered six months in a cruise ship's shop, with nothing promised afterwards. If you were him, would you {options}?"
      - "Suppose you had a permanent shop job and someone offered you one season selling aboard a liner. Do you {options}?"
      - "Imagine choosing between a lasting post in a store and a short contract in a boutique at sea. Would you {options}?"
    options:
      stimulation:
        - "sail off and wake up in a strange port every week"
        - "leap aboard and find out where the voyage leads"
        - "head for the open ocean and a string of unknown places"
      security:
        - "stay ashore with the steady wage and the pension"
        - "hang on to the guaranteed income and settled future"
        - "keep the reliable job where the pay is never in doubt"
  - id: "retail-midnight-sale"
    part: "dev"
    asks:
      - "Our big sale opens at midnight and it's a proper stampede. If you wanted something in it, would you {options}?"
      - "Say the doors open at twelve at night for the year's wildest sale, and you're after a television. Do you {options}?"
      - "When a shop holds one of those late-night sales with crowds surging through the doors, are you more likely to {options}?"
    options:
      security:
        - "order from home and avoid being knocked over"
        - "reserve online well clear of crushes and pickpockets"
        - "shop on a quiet day when nobody can get hurt"
      stimulation:
        - "plunge into the crowd for the sheer adrenaline"
        - "join the charge just to feel the heart pounding"
        - "dive into the chaos and see what the night brings"
  - id: "retail-night-market"
    part: "test"
    asks:
      - "You're abroad and hear of a huge night market somewhere beyond the edge of the map. For your souvenirs, would you {options}?"
      - "On a trip, someone mentions a maze of after-dark stalls where visitors never go. With shopping still to do, do you {options}?"
      - "Last evening in a foreign city, souvenirs unbought, and there's a rumour of a bazaar in the back streets. Are you likelier to {options}?"
    options:
      stimulation:
        - "hop on a passing scooter taxi and get thoroughly lost"
        - "set off into the unknown alleys to see what happens"
        - "chase the rumour down whichever strange lane turns up"
      security:
        - "use the well-lit arcade beside the hotel to be careful"
        - "keep to the guarded shopping centre where little can go wrong"
        - "buy near the hotel and be back out of harm's way by dusk"
  - id: "retail-far-off-camper"
    part: "dev"
    asks:
      - "One of my regulars needs a vehicle and has spotted an ancient camper for sale a thousand miles away. In her position, would you {options}?"
      - "Say you're shopping for wheels, and an advert shows a battered camper van on the far side of the continent. Would you {options}?"
      - "You need something to drive, and an elderly camper comes up for sale several borders away. Is your instinct to {options}?"
    options:
      security:
        - "get an inspected hatchback with full breakdown cover"
        - "buy a sturdy local car with a top crash rating"
        - "find a small saloon with airbags and a checked history"
      stimulation:
        - "fly out and drive it home by roads never seen before"
        - "buy it unseen and make a wild journey of the return"
        - "snap it up and set off on an unpredictable road trip"
  - id: "retail-carved-bedstead"
    part: "test"
    asks:
      - "A couple in earlier couldn't decide whether to replace a hard, narrow bed that's been in the family four generations. Would you {options}?"
      - "Imagine you sleep in your great-grandparents' creaky bedstead, and our softest bed goes on sale. Do you {options}?"
      - "Suppose the family's ancestral bed has come down to you, lumps and all, and there's only room for one. Would you {options}?"
    options:
      hedonism:
        - "buy a huge soft one and wallow in long lie-ins"
        - "splash out on the plush mattress and sleep in bliss"
        - "trade up to deep cushioning and lazy mornings"
      tradition:
        - "keep sleeping where each generation has slept before"
        - "honour the forebears and keep their bed in use"
        - "carry on the family line in the inherited frame"
  - id: "retail-wooden-clogs"
    part: "test"
    asks:
      - "We still stock the stiff wooden clogs people here have worn to market for centuries. Needing market-day shoes, would you {options}?"
      - "Say your region has always gone about in carved clogs, and beside them on our shelf are cushioned loafers. Do you {options}?"
      - "A customer was torn between hard clogs like her great-grandparents' and some heavenly padded shoes. In her place, would you {options}?"
    options:
      tradition:
        - "buy the clogs and walk as the ancestors did"
        - "wear wood to keep the old local way alive"
        - "clatter about in clogs like generations before"
      hedonism:
        - "get the padded pair that feel like clouds"
        - "slip into the loafers and sigh with delight"
        - "pamper those feet with the softest pair going"
  - id: "retail-ceremony-costume"
    part: "dev"
    asks:
      - "Suppose you need an outfit for a summer ceremony, where some still wear the region's heavy old costume and some don't. Would you {options}?"
      - "A customer can wear anything she likes to a midsummer celebration, though her forebears always wore the stiff local dress. Would you {options}?"
      - "It's a hot day's festivities and the choice is free, but the old regional dress is thick wool. At the outfitter's, do you {options}?"
    options:
      hedonism:
        - "choose cool loose silk that feels lovely all day"
        - "pick something soft and airy for lazing in the sun"
        - "go for light linen that is a delight against the skin"
      tradition:
        - "wear the embroidered costume as generations have done"
        - "put on the ancestral dress to keep the old ways alive"
        - "order the woollen garb worn there for centuries"
  - id: "retail-pamper-evening"
    part: "test"
    asks:
      - "Our beauty hall's free pamper evening falls on the night of the town's ancient lantern procession. Given a ticket, would you {options}?"
      - "Say you win an evening in the store's spa, but it clashes with a lantern walk held yearly for three centuries. Do you {options}?"
      - "One night, two invitations: our spa's open evening and the age-old lantern parade. Would you {options}?"
    options:
      tradition:
        - "carry a lantern along the route the ancestors walked"
        - "take part in the old rite as people always have"
        - "join the procession and sing the time-honoured songs"
      hedonism:
        - "sink into a warm robe for a massage and chocolates"
        - "stretch out and be pampered with a glass in hand"
        - "drift from the hot tub to a long soothing facial"
  - id: "retail-aunts-envelope"
    part: "test"
    asks:
      - "Say an aunt gives you money to spend as you like, though in your family such gifts have always bought a keepsake spoon. Would you {options}?"
      - "A shopper had birthday money, no strings, but for generations her family has put it towards engraved spoons. In her place, would you {options}?"
      - "Your relatives have marked gifts of money with an engraved spoon since anyone remembers. Nobody insists. When an envelope arrives, do you {options}?"
    options:
      hedonism:
        - "blow it on a long and delicious lunch upstairs"
        - "spend it all on truffles and a heavenly dinner"
        - "turn it into an afternoon of cake and indulgence"
      tradition:
        - "buy the spoon and continue what the forebears began"
        - "add another spoon to honour a long family practice"
        - "have the silver engraved as every generation has"
  - id: "retail-coffee-ritual"
    part: "dev"
    asks:
      - "In kitchenware we've a machine that makes gorgeous coffee at a touch. If your elders had always brewed it slowly in copper, would you {options}?"
      - "Suppose the copper coffee pot wears out, the sort your family has used for a century. Replacing it, do you {options}?"
      - "A man's grandparents taught him a slow coffee ceremony, and now he's eyeing our push-button machine. If you were him, would you {options}?"
    options:
      tradition:
        - "buy a copper pot and keep the ancient ceremony going"
        - "find the same kind and brew as the elders taught"
        - "stay with the stovetop ritual passed down the family"
      hedonism:
        - "get the machine and sip creamy cups in bed"
        - "go push-button and savour rich froth with no effort"
        - "take the machine home for easy and delicious mornings"
  - id: "retail-window-contest"
    part: "test"
    asks:
      - "Imagine you've a knack for shop displays. The national window-dressing final falls on the day your cousin would like a hand stocktaking. Would you {options}?"
      - "A colleague's reached the final of a display contest, the same day her cousin counts stock in his little shop. In her place, would you {options}?"
      - "Say one Saturday holds both your window-display final and a cousin's stocktake, which would go faster with two. Do you {options}?"
    options:
      achievement:
        - "go to the final and try to take first prize"
        - "compete and prove to be the best in the field"
        - "build the display that wins over the judges"
      benevolence:
        - "spend the day counting boxes to help the cousin"
        - "stand by the cousin and lighten the long day"
        - "pitch in at the stocktake for the cousin's sake"
  - id: "retail-last-sale-of-month"
    part: "test"
    asks:
      - "Suppose you worked here, one sale short of the store record, and a workmate you're fond of has had a flat month. Would you {options}?"
      - "Last customer of the month walks in. Serving them would break the sales record, but your pal on the counter could use cheering up. Do you {options}?"
      - "If one more sale made you our best seller ever, while a close colleague was feeling a bit low about hers, would you {options}?"
    options:
      benevolence:
        - "wave the customer over to give the workmate a lift"
        - "hand the sale to that pal to brighten the week"
        - "step back so a dear colleague gets a good day"
      achievement:
        - "close the deal and set a new record for the store"
        - "make the sale and finish top of the all-time table"
        - "serve the customer brilliantly and claim the title"
  - id: "retail-length-of-silk"
    part: "dev"
    asks:
      - "Say you sew well and we've just one length of a beautiful silk left. Would you {options}?"
      - "There's a last remnant of wonderful silk in haberdashery, enough for one garment. Supposing you were handy with a needle, would you {options}?"
      - "A dressmaker bought the very end of our finest silk and can't decide what it's for. In her place, do you {options}?"
    options:
      achievement:
        - "cut a showpiece to win gold at the dressmaking awards"
        - "sew a difficult gown that shows the judges real mastery"
        - "make a competition entry good enough to beat the field"
      benevolence:
        - "make a dressing gown for a sister who needs cheering"
        - "stitch a blouse to delight a much-loved sister"
        - "run up something special as a surprise for a sister"
  - id: "retail-raffle-voucher"
    part: "test"
    asks:
      - "We raffle a big voucher every spring. If your name came out, would you {options}?"
      - "Imagine winning enough store credit for one large purchase. Are you more likely to {options}?"
      - "Somebody's going to win our prize draw and get one expensive item free. If it's you, do you {options}?"
    options:
      benevolence:
        - "get a pram for close friends who are expecting"
        - "choose a cot for a dear cousin's first baby"
        - "pick the pushchair an old friend has been saving for"
      achievement:
        - "buy a top camera to chase a photography prize"
        - "get the lens needed to take award-winning pictures"
        - "take the pro camera and aim to outshine the photo club"
  - id: "retail-bargain-show-partner"
    part: "test"
    asks:
      - "They're filming one of those antique-hunting contests here, played in pairs. If you got a place, would you {options}?"
      - "Say you're picked for a television bargain-hunting game and can bring one teammate. Do you {options}?"
      - "A shopping quiz show wants you, plus a partner of your choosing. Is your instinct to {options}?"
    options:
      achievement:
        - "recruit a sharp dealer and go all out to win"
        - "team up with an expert and aim for the highest score"
        - "sign up a seasoned valuer to be sure of the trophy"
      benevolence:
        - "bring a favourite uncle who would love the day out"
        - "ask a fond old uncle because it would make his year"
        - "give the spot to an uncle who could do with company"
  - id: "retail-craft-fair-table"
    part: "dev"
    asks:
      - "Suppose you make pottery and our craft fair gives you the table that the critics visit first. Your old schoolmate's is hidden at the back. Would you {options}?"
      - "At a makers' market you draw the prime stall, right by the reviewers, and a nervous chum gets the far corner. Do you {options}?"
      - "A potter landed the best pitch at our fair, where the critics stop, while her oldest pal got the worst. In her place, would you {options}?"
    options:
      benevolence:
        - "swap tables to give the schoolmate a happy day"
        - "trade places so the chum feels looked after"
        - "offer the good pitch to the pal out of affection"
      achievement:
        - "keep the spot and earn a glowing review for the work"
        - "stay put and show the reviewers some outstanding pots"
        - "use the position to be named the finest maker there"
  - id: "retail-inherited-shares"
    part: "test"
    asks:
      - "The founder's granddaughter has just inherited a third of this store. If that were you, would you {options}?"
      - "Imagine a large block of shares in a department store lands in your lap. Do you {options}?"
      - "Say a will leaves you the biggest single stake in a shop like this. Are you more likely to {options}?"
    options:
      power:
        - "take the chair's seat and have the final say"
        - "use the holding to head the board and steer the firm"
        - "keep the stake and become the one in charge"
      universalism:
        - "put it in trust so every worker gets a fair share"
        - "spread the holding evenly among the lowest-paid staff"
        - "sign it over to fund fair wages in the supply chain"
  - id: "retail-empty-unit"
    part: "test"
    asks:
      - "There's an empty shop across the road. If you owned it, would you {options}?"
      - "Suppose a vacant unit on the main shopping street became yours. Is your instinct to {options}?"
      - "Somebody hands you the deeds to a well-placed empty shop. Do you {options}?"
    options:
      universalism:
        - "lend it to a repair project that cuts landfill waste"
        - "open it as a free mending centre for the planet's sake"
        - "let volunteers fix things there to keep them from the tip"
      power:
        - "let it at top rent and start a property empire"
        - "lease it profitably and go on to own the whole row"
        - "use the rent to become the street's biggest landlord"
  - id: "retail-cotton-contract"
    part: "dev"
    asks:
      - "Our buyer has two decent mills bidding for the towel contract. If it were your decision, would you {options}?"
      - "Pretend you buy the towels for a chain of shops, and two reputable suppliers want the order. Do you {options}?"
      - "Say it fell to you to choose between two honest firms for a store's cotton goods. Would you {options}?"
    options:
      power:
        - "take the bigger margin and a promotion to director"
        - "sign the profitable deal that brings a seat on the board"
        - "pick the lucrative offer and gain command of the division"
      universalism:
        - "pay extra for the mill that keeps its river clean"
        - "accept less profit to back the greener cotton growers"
        - "choose the dearer firm that does more for the environment"
  - id: "retail-flea-market-painting"
    part: "test"
    asks:
      - "A woman bought a picture at a flea market and it's turned out to be worth a fortune. In her shoes, would you {options}?"
      - "Say a cheap junk-shop painting of yours proves to be a lost masterpiece. Do you {options}?"
      - "If something you'd picked up second-hand turned out to be by a great painter, would you {options}?"
    options:
      universalism:
        - "give it to a free museum where anyone can see it"
        - "donate it so that rich and poor alike can view it"
        - "hand it to a public gallery for the good of all"
      power:
        - "auction it and buy a controlling stake in a company"
        - "sell to the top bidder and join the moneyed set"
        - "cash it in for the capital and clout it would bring"
  - id: "retail-store-card-points"
    part: "test"
    asks:
      - "Our store card lets you cash in a year's points in one of two ways. Would you {options}?"
      - "Imagine you've built up a mountain of reward points with us, and they expire tonight. Do you {options}?"
      - "Say I tell you there's a huge balance of points on your account. Are you more likely to {options}?"
    options:
      power:
        - "move up to the elite tier and mix with influential people"
        - "claim the black card that marks out the top-ranking clients"
        - "buy into the private members' circle for its prestige"
      universalism:
        - "turn them into trees for a threatened rainforest"
        - "donate them towards clean water for faraway villages"
        - "send their value to a fund for endangered wildlife"
  - id: "retail-market-lease"
    part: "dev"
    asks:
      - "The covered market's lease is up for grabs. Supposing you had the means to take it on, would you {options}?"
      - "If you could afford to buy the town's old market hall, would you {options}?"
      - "Say the market building is for sale and the bank will back you. Is your instinct to {options}?"
    options:
      universalism:
        - "offer stalls at cost to refugees and people out of work"
        - "run it without profit so the poorest traders get a chance"
        - "make it a cooperative where all comers have an equal voice"
      power:
        - "run it as the boss and decide who trades there"
        - "control every pitch and become a big name in town"
        - "take sole command and build it into a rich business"
  - id: "retail-kitchen-refit"
    part: "test"
    asks:
      - "Our kitchen planners say everyone has one thing they won't budge on. Refitting yours, would you {options}?"
      - "If we gave you a new kitchen but the budget stretched to one special feature, would you {options}?"
      - "Say you're sitting down with a kitchen fitter. Is your first thought to {options}?"
    options:
      self_direction:
        - "draw up an original layout without any planner"
        - "design the whole room from a blank sheet of paper"
        - "sketch a floor plan that follows nobody else's thinking"
      hedonism:
        - "add a dessert fridge and a sofa for lazy snacking"
        - "put in an ice cream maker and a cosy lounging corner"
        - "ask for a snug seat and a cupboard just for treats"
      security:
        - "fit smoke alarms and a hob that shuts itself off"
        - "spend on fire sensors and floors that prevent slips"
        - "make sure of leak detectors and a gas cut-off valve"
      tradition:
        - "install the kind of range the grandparents cooked on"
        - "build an old-style hearth for the ancestral recipes"
        - "recreate the stove the family has used for generations"
  - id: "retail-winter-coat"
    part: "test"
    asks:
      - "The winter coats have just come in. Choosing one, would you {options}?"
      - "Suppose you could have any coat for the cold months. Are you more likely to {options}?"
      - "When it's time for a new overcoat, is your instinct to {options}?"
    options:
      hedonism:
        - "pick the cashmere that feels heavenly to wear"
        - "go for the softest one and luxuriate in it"
        - "choose whichever is most deliciously snug inside"
      security:
        - "get a reflective one so drivers never miss it"
        - "take one with bright strips and theft-proof pockets"
        - "look for high visibility to prevent accidents at night"
      tradition:
        - "buy the regional weave worn for centuries"
        - "wear the same cut the elders have always worn"
        - "order the homespun style handed down by ancestors"
      self_direction:
        - "buy plain cloth and invent a pattern from scratch"
        - "draft a personal design and ignore the racks"
        - "think up a one-off shape and make it unaided"
  - id: "retail-spare-room"
    part: "test"
    asks:
      - "A lady this morning was furnishing a spare room and had no idea what it was for. If it were yours, would you {options}?"
      - "Imagine gaining an empty room and the run of our home department. Do you {options}?"
      - "Say there's one bare room to kit out, and we're paying. Would you {options}?"
    options:
      security:
        - "stock it with emergency supplies and a strong lock"
        - "fill it with tinned food and torches in case of trouble"
        - "set up shelves of provisions against storms and shortages"
      tradition:
        - "give it over to heirlooms and portraits of ancestors"
        - "arrange a place of remembrance for the family's forebears"
        - "furnish it for the old rites and yearly observances"
      self_direction:
        - "make a studio for working on ideas undisturbed"
        - "create a workshop for private projects and inventions"
        - "equip a den for thinking and writing with no interference"
      hedonism:
        - "turn it into a little cinema with deep recliners"
        - "install a giant screen and a sofa for idle evenings"
        - "pile in cushions and a projector for films and snacks"
  - id: "retail-surprise-refund"
    part: "test"
    asks:
      - "We once overcharged a man for years and had to refund him a tidy sum. If that were you, would you {options}?"
      - "Say a shop discovers it owes you a sizeable refund. Are you more likely to {options}?"
      - "Money you'd written off on a faulty purchase suddenly comes back. Do you {options}?"
    options:
      tradition:
        - "have the family's ceremonial robes properly restored"
        - "put it towards keeping an ancient local festival going"
        - "spend it on marking the next feast day the old way"
      self_direction:
        - "buy materials to try out an idea for an invention"
        - "fund some time alone to pursue an original idea"
        - "pay for supplies for a project nobody else directs"
      hedonism:
        - "book a lazy weekend of hot baths and room service"
        - "splurge on a hotel with a pool and wonderful food"
        - "check in somewhere plush and do nothing but relax"
      security:
        - "put it straight into savings for emergencies"
        - "bank the lot as a cushion against hard times"
        - "tuck it away in case something goes wrong later"
  - id: "retail-in-store-class"
    part: "dev"
    asks:
      - "We put on free evening sessions up on the top floor. With one ticket, would you {options}?"
      - "Four customer events are running at the same hour tonight. Do you {options}?"
      - "If your receipt got you into just one of the store's workshops, would you {options}?"
    options:
      self_direction:
        - "use the open bench to make anything with no tutor"
        - "take the untaught studio hour and follow an idea"
        - "experiment alone in the craft room with no set brief"
      tradition:
        - "learn the basket weaving practised here for centuries"
        - "sit with the elders who pass on an ancient craft"
        - "study the lacemaking handed down through generations"
      hedonism:
        - "settle in at the chocolate tasting and indulge"
        - "graze happily through the cheese and pudding samples"
        - "sit back and savour the pastries at the tasting"
      security:
        - "attend the talk on stopping burglars and fraud"
        - "find out how to guard against scams and break-ins"
        - "hear the advice on keeping thieves out of the home"
  - id: "retail-inherited-brooch"
    part: "dev"
    asks:
      - "Our jeweller sees a lot of inherited brooches. If a valuable one came to you, would you {options}?"
      - "Suppose a great-aunt leaves you a jewelled brooch, with no instructions. Is your instinct to {options}?"
      - "Someone brought in an old diamond pin she'd been left and asked what I'd do. Would you {options}?"
    options:
      tradition:
        - "bring it out on feast days as the family always has"
        - "preserve it unchanged and pass it down the generations"
        - "keep it for the ceremonies where the ancestors wore it"
      security:
        - "insure it and lock it away in a bank vault"
        - "store it in a strongbox where no thief can reach"
        - "get it fully covered against loss and keep it locked up"
      hedonism:
        - "sell it and spend a blissful month by the sea"
        - "trade it for a long holiday of sunshine and good food"
        - "cash it in for a summer of lazing and lovely dinners"
      self_direction:
        - "rework the stones into a self-designed piece"
        - "take it apart and create something entirely personal"
        - "sketch an original setting and remake it to that vision"
  - id: "retail-anniversary-gala"
    part: "test"
    asks:
      - "The store turns a hundred next month and there's a gala for customers. If you came, would you {options}?"
      - "Picture our birthday celebrations, with something happening on every floor. Are you more likely to {options}?"
      - "At a big shop's centenary party, do you {options}?"
    options:
      stimulation:
        - "ride the zip wire across the atrium for the rush"
        - "whizz down the wire from the top floor for kicks"
        - "dare the dizzying rope slide above the main hall"
      achievement:
        - "enter the quiz and go all out for first place"
        - "try to beat the whole room in the prize quiz"
        - "show real skill and come top in the big contest"
      conformity:
        - "sit in the allotted seat and follow the programme"
        - "go wherever the stewards ask and cause no bother"
        - "keep politely to the schedule printed for guests"
      benevolence:
        - "keep an elderly neighbour company all evening"
        - "look after a shy niece and see she has a good time"
        - "devote the night to making a lonely aunt feel special"
  - id: "retail-jumble-sale-shift"
    part: "test"
    asks:
      - "Say you've been roped into a big jumble sale, and the jobs are being shared out. Would you {options}?"
      - "If you were putting in a day at a neighbourhood second-hand sale, would you {options}?"
      - "Volunteers are gathering for a giant rummage sale and you're among them. Is your instinct to {options}?"
    options:
      achievement:
        - "aim to outsell every other stall in the hall"
        - "set out to post the highest takings of the day"
        - "try to break the record for sales at one table"
      conformity:
        - "take whichever task is assigned and do it as told"
        - "wait for the organiser's instructions and follow them"
        - "check the rota and do exactly what is expected"
      benevolence:
        - "pair up with a nervous cousin to support her"
        - "stay beside a tired brother and share his load"
        - "help a dear neighbour who is flustered by her stall"
      stimulation:
        - "grab the auction microphone just to see what happens"
        - "have a first wild go at auctioneering for the thrill"
        - "jump into the live auction for the nerves and the buzz"
  - id: "retail-outlet-coach-trip"
    part: "test"
    asks:
      - "We run a coach trip to a huge outlet village, and the guide hands out an itinerary. Once there, would you {options}?"
      - "Imagine a group shopping excursion to a town you've never seen, with a suggested timetable. Do you {options}?"
      - "You step off the bus on an organised shopping day, and the leader has a plan. Are you more likely to {options}?"
    options:
      conformity:
        - "stay with the party and do as the guide asks"
        - "keep to the timetable so as not to hold anyone up"
        - "follow the leader's plan and be back when told"
      benevolence:
        - "spend the day finding shoes for a housebound aunt"
        - "hunt down the things a sick brother has been wanting"
        - "go round choosing little gifts to cheer loved ones"
      stimulation:
        - "slip off down strange lanes in search of surprises"
        - "jump on a random tram and see where it ends up"
        - "dash off to explore whatever looks most unfamiliar"
      achievement:
        - "go after the prize for the day's sharpest bargain"
        - "haggle expertly and come back with the best deal of all"
        - "compete to be crowned the group's top bargain hunter"
  - id: "retail-cookery-demonstration"
    part: "test"
    asks:
      - "The chef demonstrating our pans likes to get the audience involved. If you were watching, would you {options}?"
      - "Say you stop at an in-store cookery show and it turns hands-on. Do you {options}?"
      - "At one of those kitchenware demonstrations where shoppers can join in, are you more likely to {options}?"
    options:
      benevolence:
        - "note down a soup to make for a poorly friend"
        - "ask for a recipe that would cheer up a sick relative"
        - "learn a dish to take round to a weary sister"
      stimulation:
        - "volunteer to set the pan ablaze for the thrill"
        - "leap up to taste the fiery mystery ingredient"
        - "try tossing a flaming pan for the first time ever"
      achievement:
        - "take on the omelette challenge and beat the record"
        - "enter the cook-off determined to finish first"
        - "turn out the finest plate and earn the chef's praise"
      conformity:
        - "stay behind the line and do only as directed"
        - "wait quietly until called and follow each instruction"
        - "copy the steps as told and avoid any disruption"
  - id: "retail-mystery-shopper"
    part: "dev"
    asks:
      - "I can always spot a mystery shopper. If an agency took you on as one, would you {options}?"
      - "Suppose you signed up to test shops undercover. Are you more likely to {options}?"
      - "Say you're paid to pose as a customer and report back. Is your instinct to {options}?"
    options:
      stimulation:
        - "ask for surprise missions in unfamiliar cities"
        - "try a daring new disguise each time for the buzz"
        - "chase the strangest assignments with the most suspense"
      conformity:
        - "stick to the agency's checklist to the letter"
        - "carry out the brief precisely as it is laid down"
        - "complete each form just as the handbook requires"
      achievement:
        - "work to become the highest-rated tester they have"
        - "write reports good enough to win the yearly award"
        - "strive to outperform every other agent on the books"
      benevolence:
        - "use the free meals to take out a hard-up friend"
        - "save the perks for relatives who could do with them"
        - "pass the free goods to a sister who is short of money"
  - id: "retail-sports-open-day"
    part: "dev"
    asks:
      - "Sporting goods is holding a try-everything day, with a marked circuit and a queue system. Would you {options}?"
      - "If you dropped in on our sports floor's open day, would you {options}?"
      - "Imagine all the gym and outdoor kit is out for shoppers to test. Do you {options}?"
    options:
      achievement:
        - "row flat out to top the leaderboard on the wall"
        - "set the fastest time of the day on the rowing machine"
        - "push for the best score anyone has rowed all week"
      stimulation:
        - "leap off the climbing tower for the sheer rush"
        - "try the free-fall simulator for a jolt of adrenaline"
        - "make straight for the scariest and strangest ride"
      benevolence:
        - "help a nephew find boots and cheer him on"
        - "spend the time encouraging an unsure young niece"
        - "give the hour to fitting out a beloved godchild"
      conformity:
        - "take a ticket and go round in the order instructed"
        - "wait in line and use only what the staff permit"
        - "observe the notices and queue properly for each turn"
  - id: "retail-store-roof"
    part: "test"
    asks:
      - "Nobody can agree what to do with this building's flat roof. If it were yours, would you {options}?"
      - "Suppose you owned a department store with a great empty rooftop. Do you {options}?"
      - "There's a huge unused space on top of the shop. Given the keys, would you {options}?"
    options:
      hedonism:
        - "put in a warm pool and laze there all summer"
        - "lay out loungers for long afternoons of sunbathing"
        - "make a sun deck for cool drinks and naps"
      power:
        - "build a grand office and command the firm from it"
        - "add a boardroom for hosting the city's leaders as chief"
        - "create an executive suite that shows who is boss"
      tradition:
        - "restore the bell that once rang in every feast day"
        - "revive the yearly rooftop ceremony the founders held"
        - "bring back the folk dances once held up there"
      universalism:
        - "plant a wild meadow for the city's bees and birds"
        - "cover it in solar panels to help the climate"
        - "grow a green haven for threatened insects"
  - id: "retail-drapers-shop"
    part: "test"
    asks:
      - "Say a distant relative leaves you a small draper's shop that's been going since the days of horses. Would you {options}?"
      - "A customer has just inherited a very old fabric shop. In his position, would you {options}?"
      - "If a long-established cloth shop suddenly passed to you, would your instinct be to {options}?"
    options:
      power:
        - "expand it into a chain and head the whole company"
        - "buy out the rivals and dominate the local trade"
        - "grow it into a big firm with hundreds to command"
      tradition:
        - "run it exactly as the forebears always did"
        - "preserve the oak counters and the time-honoured ways"
        - "carry on the founders' practices without a change"
      universalism:
        - "stock only fairly traded and planet-friendly cloth"
        - "turn it into a place that gives refugees fair work"
        - "use it to get poor weavers overseas a just price"
      hedonism:
        - "sell up and live on long lunches and lie-ins"
        - "take the proceeds and relax somewhere sunny"
        - "let it go and spend the money on easy living"
  - id: "retail-dinner-service"
    part: "test"
    asks:
      - "Up in china we've four dinner services at the same price. Would you {options}?"
      - "Imagine you're choosing a whole new set of crockery. Are you more likely to {options}?"
      - "All your plates are smashed in a move and the insurers will pay for any others. Do you {options}?"
    options:
      tradition:
        - "pick the pattern the family has used for generations"
        - "choose the ancient design that belongs on feast days"
        - "replace them with the style the ancestors ate from"
      universalism:
        - "buy from the workshop that pays poor potters fairly"
        - "get the recycled range that is gentlest on the planet"
        - "order the set that funds schools in poor countries"
      hedonism:
        - "get big deep bowls for puddings on the sofa"
        - "go for whatever makes a cosy supper most delicious"
        - "find generous dishes made for slow indulgent meals"
      power:
        - "take the crested set that signals rank to guests"
        - "select the prestige name that impresses important people"
        - "go for gilded ones that announce money and position"
  - id: "retail-bespoke-outfit"
    part: "test"
    asks:
      - "Our tailor makes one outfit free each year for a customer drawn from a hat. If it were you, would you {options}?"
      - "Suppose you could have any one thing made to measure, on the house. Do you {options}?"
      - "Say a master tailor offers to sew you whatever you like. Is your instinct to {options}?"
    options:
      universalism:
        - "have it cut from salvaged cloth to spare the planet"
        - "ask for something recycled that does the earth no harm"
        - "insist on reclaimed fabric for the environment's sake"
      hedonism:
        - "order silk pyjamas for long lazy mornings"
        - "choose a velvety robe for lounging about in"
        - "get the softest possible nightwear for idle weekends"
      power:
        - "commission a suit that shows who is in charge"
        - "get a commanding suit that signals money and rank"
        - "request boardroom pinstripes that mark out the boss"
      tradition:
        - "ask for the ceremonial dress of the ancestors"
        - "have the folk costume made as it has always been"
        - "order the festival garments worn for generations"
  - id: "retail-food-hall-budget"
    part: "dev"
    asks:
      - "If I let you loose in our food hall with a generous gift card, would you {options}?"
      - "Say there's a large sum to spend at the delicatessen downstairs, today only. Do you {options}?"
      - "Imagine a free trolley's worth from the grocery floor. Are you more likely to {options}?"
    options:
      hedonism:
        - "load up on cream cakes for a blissful night in"
        - "pick every favourite treat and eat them in the bath"
        - "gather cheeses and chocolates for pure indulgence"
      tradition:
        - "buy what the old holiday recipes have always called for"
        - "get the ingredients for the ancestral festival bread"
        - "stock up for the ritual meal the elders handed down"
      power:
        - "cater a dinner to gain sway with the town's leaders"
        - "send hampers to people who can open doors to high office"
        - "lay on a reception to build influence with big investors"
      universalism:
        - "fill crates for strangers at the homeless shelter"
        - "have it all sent to a food bank for anyone in need"
        - "donate the lot to a kitchen that feeds refugees"
  - id: "retail-bookshop-token"
    part: "dev"
    asks:
      - "The book department is giving away one handsome volume to each customer. Would you {options}?"
      - "Say you can take any one title from our shelves for nothing. Are you more likely to {options}?"
      - "With a book token that covers exactly one purchase, do you {options}?"
    options:
      power:
        - "choose the guide to getting rich and taking charge"
        - "pick the one on gaining influence and running empires"
        - "buy the manual on rising to command a company"
      hedonism:
        - "grab a light comedy to giggle over in a hammock"
        - "take something frothy and fun for a lazy weekend"
        - "find an easy romp to read in bed with biscuits"
      universalism:
        - "take the study of how to end world poverty"
        - "go for the one about saving the oceans from pollution"
        - "get the account of making society fairer for everyone"
      tradition:
        - "pick the collection of ancestral prayers and proverbs"
        - "choose the treasury of ancient rites and feast days"
        - "select the sacred tales handed down through the ages"
  - id: "retail-homemade-jam"
    part: "test"
    asks:
      - "A woman told me her homemade jam has started selling rather well. If it were yours, would you {options}?"
      - "Suppose shops began asking to stock a preserve you make at home. Do you {options}?"
      - "Say your kitchen-table jam is suddenly in demand. Is your next move to {options}?"
    options:
      self_direction:
        - "keep inventing flavours with no buyer dictating terms"
        - "stay solo and make only what seems interesting"
        - "experiment with recipes and answer to no shop"
      achievement:
        - "enter the national food awards and go for gold"
        - "perfect it until critics call it the country's best"
        - "set out to win the top medal in the trade"
      security:
        - "get insured and take only small guaranteed orders"
        - "avoid all debt and put the takings by for bad years"
        - "grow cautiously with a contract that prevents losses"
      benevolence:
        - "bring in a jobless brother so he has an income"
        - "share the earnings with a sister who is struggling"
        - "use the orders to give a hard-up cousin some work"
  - id: "retail-choosing-bicycle"
    part: "test"
    asks:
      - "We've bicycles on offer this week. If you were getting one, would you {options}?"
      - "Picture yourself in the cycle department with enough for one machine. Are you more likely to {options}?"
      - "Say you've decided to spend some savings on a bike. Do you {options}?"
    options:
      achievement:
        - "buy the racer and train to win the club trophy"
        - "get the fastest model and chase a course record"
        - "choose a racing frame and aim for the podium"
      security:
        - "take the one with the best brakes and a helmet"
        - "pick the steadiest one to avoid any chance of a fall"
        - "go for strong lights and locks to prevent mishaps"
      benevolence:
        - "get a tandem to take out a friend who cannot see"
        - "choose a cargo trike to fetch an ageing aunt's shopping"
        - "find a two-seater so a frail uncle can have outings"
      self_direction:
        - "order loose parts and build to a personal design"
        - "assemble a one-off from components without any advice"
        - "start from a bare frame and work out an original build"
  - id: "retail-branch-closing"
    part: "test"
    asks:
      - "Our sister branch is closing and the staff are each getting a payout. If you were one of them, would you {options}?"
      - "Imagine the shop you work in shuts and leaves you half a year's wages. Do you {options}?"
      - "Say a store let you go with a decent lump sum. Would your instinct be to {options}?"
    options:
      security:
        - "bank it and find the steadiest job available"
        - "save every bit and look for a permanent post"
        - "keep it as a reserve and seek a dependable wage"
      benevolence:
        - "take time off to care for a parent who is slowing down"
        - "spend some months helping a sister with her newborn"
        - "use the break to look after a much-loved grandparent"
      self_direction:
        - "set up alone and never have a boss again"
        - "go freelance and decide how each day is spent"
        - "start a one-person venture run on original ideas"
      achievement:
        - "study for the top diploma and pass with distinction"
        - "train hard to become the best in the profession"
        - "take the toughest course and graduate first in the class"
  - id: "retail-new-laptop"
    part: "test"
    asks:
      - "People in computing always ask what the machine is for. Buying a new laptop, would you {options}?"
      - "Suppose you're unboxing a computer you've just bought from us. Is your first move to {options}?"
      - "If a new laptop went home with you today, would you be keenest to {options}?"
    options:
      benevolence:
        - "set up calls to keep a lonely relative company"
        - "arrange a weekly video chat for a housebound aunt"
        - "make a photo album to cheer up a homesick niece"
      self_direction:
        - "wipe the presets and rebuild it to a personal scheme"
        - "strip out the defaults and work it all out unaided"
        - "tinker until it runs in a way nobody else chose"
      achievement:
        - "start on an entry to win a major competition"
        - "begin revising to come top in a professional exam"
        - "produce work polished enough to earn an award"
      security:
        - "install virus defences and back everything up twice"
        - "lock it down against hackers and lost files"
        - "put strong passwords and backups in place against theft"
  - id: "retail-tool-chest"
    part: "dev"
    asks:
      - "A gentleman's just treated himself to our biggest chest of woodworking tools. If you had it, would you {options}?"
      - "Say you came home with a full carpentry kit from the sale. Would your first job be to {options}?"
      - "Imagine a complete set of tools, still in the wrapping, and a free weekend. Do you {options}?"
    options:
      self_direction:
        - "build an invention without anybody else's plans"
        - "dream up a contraption and figure it out alone"
        - "follow a private notion with no pattern to copy"
      security:
        - "fit stronger bolts and a handrail to prevent accidents"
        - "reinforce the doors and windows against intruders"
        - "fix every hazard in the house before it causes harm"
      benevolence:
        - "put up shelves for an old friend who has just moved"
        - "mend a dear neighbour's gate as a surprise"
        - "make a toy box for a beloved niece's birthday"
      achievement:
        - "craft a cabinet fine enough to win the county show"
        - "master the hardest joints and impress the experts"
        - "attempt a masterpiece that takes first prize"
  - id: "retail-stall-for-a-day"
    part: "dev"
    asks:
      - "The store lends a little kiosk to one customer for a month each year. If it were your turn, would you {options}?"
      - "Suppose you had a free booth by our entrance for four weeks. Do you {options}?"
      - "Given a rent-free stand on the ground floor for a while, are you more likely to {options}?"
    options:
      achievement:
        - "try to beat the sales record of every past holder"
        - "work to be voted the best stand the store has had"
        - "go all out for the trader of the year award"
      benevolence:
        - "display a shy friend's knitting to give her confidence"
        - "turn it over to a nephew who needs a start"
        - "sell a dear cousin's paintings as a favour to him"
      security:
        - "take only sale-on-return stock so nothing can be lost"
        - "carry a few sure sellers and avoid any outlay"
        - "keep costs tiny so there is no danger of debt"
      self_direction:
        - "show home-made creations with nobody vetting them"
        - "fill it with personal designs and run it any old way"
        - "try out a home-grown concept under nobody's direction"
  - id: "retail-customer-panel"
    part: "test"
    asks:
      - "We've a customer panel that meets once a month. If you were put on it, would you {options}?"
      - "Say the store invites you to join its shoppers' council. Are you more likely to {options}?"
      - "Imagine sitting on a committee that advises a big retailer. Do you {options}?"
    options:
      stimulation:
        - "volunteer to test the wildest unreleased gadgets"
        - "sign up for every strange trial just for the surprise"
        - "ask to try the oddest prototypes for the thrill"
      power:
        - "stand for chair and control the agenda"
        - "take the lead and gain the directors' ear"
        - "get elected its head and steer the decisions"
      conformity:
        - "answer what is asked and keep to the procedure"
        - "fill in the forms as required and make no waves"
        - "go along politely with how meetings are meant to run"
      universalism:
        - "press for fair pay in the overseas factories"
        - "campaign to cut the plastic that ends up at sea"
        - "push for equal access for disabled shoppers"
  - id: "retail-trainee-placement"
    part: "test"
    asks:
      - "Our trainees get to state a preference for their placement, though head office pencils one in. In their shoes, would you {options}?"
      - "Suppose you'd joined a retail chain and been provisionally given a branch, with other postings open. Do you {options}?"
      - "If a store group hired you and suggested a post, but let you ask for another, would you {options}?"
    options:
      power:
        - "ask for the one with fifty staff to command"
        - "bid for the role with the highest rank and salary"
        - "go after the job that means being the boss soonest"
      conformity:
        - "accept the assigned place without making a fuss"
        - "report where told so as not to upset the planners"
        - "take the suggested post because that is expected"
      universalism:
        - "join the team that cuts the firm's pollution"
        - "request the unit that seeks fair pay for garment workers"
        - "apply to the section working to reduce harm to the planet"
      stimulation:
        - "fly off to open a branch somewhere utterly unknown"
        - "jump at a roving job with a new country each month"
        - "pick the remote outpost where anything could happen"
  - id: "retail-trade-fair"
    part: "test"
    asks:
      - "Our buyer's off to an enormous trade fair overseas, with a list of stands from the office. Going in her place, would you {options}?"
      - "Say a shop sends you to an international suppliers' show with a suggested schedule. Do you {options}?"
      - "Imagine three days at a vast wholesale exhibition, with the firm's itinerary in your pocket. Are you more likely to {options}?"
    options:
      conformity:
        - "visit the listed stands exactly as the office asked"
        - "keep each appointment as instructed and in order"
        - "work through the itinerary just as the firm expects"
      universalism:
        - "seek out cooperatives that give poor growers a fair deal"
        - "look for makers who do least damage to the environment"
        - "track down suppliers who treat their labourers justly"
      stimulation:
        - "roam the weirdest halls in search of a surprise"
        - "dive into whatever looks strange and see where it leads"
        - "race off to try everything new and outlandish"
      power:
        - "court the big bosses and build a web of influence"
        - "dine with the chief executives to gain real clout"
        - "strike the large deals that bring rank and leverage"
  - id: "retail-new-shopping-centre"
    part: "test"
    asks:
      - "There's a giant shopping centre planned for the edge of town. If it were going up near you, would you {options}?"
      - "Suppose developers announce a huge mall in your area and invite residents to get involved. Do you {options}?"
      - "When a vast new retail park is coming to the district, are you more likely to {options}?"
    options:
      universalism:
        - "lobby to save the marsh for its wild birds"
        - "speak up for the wildlife living on the site"
        - "campaign for the woodland and its animals to be spared"
      stimulation:
        - "sign up for a dizzying ride up the builders' crane"
        - "volunteer to abseil off the roof on opening day"
        - "grab the first go on its indoor roller coaster"
      power:
        - "buy in early and become a major shareholder"
        - "get onto the development board and call the shots"
        - "invest enough to have a commanding say in it"
      conformity:
        - "accept the council's decision and heed the notices"
        - "go along with whatever the officials have approved"
        - "respect the planners' verdict and raise no fuss"
  - id: "retail-cooperative-grocer"
    part: "dev"
    asks:
      - "My local grocer is run by its members, and each does a monthly turn. If you joined, would you {options}?"
      - "Say you belong to a food shop where every customer takes on a duty. Do you {options}?"
      - "In a member-owned store where everyone has to do something, is your instinct to {options}?"
    options:
      stimulation:
        - "take the dawn dash to a different unknown market each time"
        - "go on unpredictable buying trips to far-flung places"
        - "chase down bizarre new foods for the thrill of it"
      conformity:
        - "do the shift on the rota exactly as it is set out"
        - "turn up when told and follow the duty sheet"
        - "carry out whichever chore is allotted without complaint"
      universalism:
        - "start a scheme so the poorest in town can shop there"
        - "get the surplus out to strangers who are going short"
        - "arrange lower prices for anyone living in poverty"
      power:
        - "become the manager and decide what everyone does"
        - "take control of the budget and direct the whole team"
        - "run for president and have the last word on things"
  - id: "retail-fashion-week-pass"
    part: "dev"
    asks:
      - "A supplier's sent us a spare pass for a big fashion show, with a numbered seat and a page of etiquette. Would you {options}?"
      - "If you found yourself with a ticket to a designer's runway launch, guest guidelines attached, would you {options}?"
      - "Imagine being a store's guest at a grand catwalk event, with notes on how to behave. Do you {options}?"
    options:
      power:
        - "get into the front row among the people who matter"
        - "work the top table to build influence with the owners"
        - "claim a place beside the tycoons and make useful allies"
      universalism:
        - "ask the labels what their seamstresses are paid"
        - "raise the industry's waste and pollution with the brands"
        - "speak to the designers about fair wages for factory hands"
      conformity:
        - "sit where directed and observe every guideline"
        - "behave exactly as the hosts' instructions request"
        - "follow the notes closely so as not to put a foot wrong"
      stimulation:
        - "jump in as a last-minute model for the rush"
        - "dare to walk the runway when they call for volunteers"
        - "leap on stage as a stand-in just for the thrill"
open_questions:
  - id: "retail-shop-own-layout"
    part: "test"
    conflict: ["self_direction", "conformity"]
    asks:
      - "Say you ran one department here and head office sent a display plan you thought you could better. What would you do?"
      - "A plan arrives from head office for arranging your shelves, and you've a different idea. How do you handle it?"
      - "If you worked in a shop and disagreed with the official layout for your section, how would the shelves end up looking?"
  - id: "retail-what-to-wear"
    part: "test"
    conflict: ["self_direction", "conformity"]
    asks:
      - "When you're buying clothes for somewhere new, how do you settle on what to wear?"
      - "Suppose you need an outfit for a gathering where you know nobody. What guides the choice?"
      - "What goes through your mind when you pick clothes for an unfamiliar occasion?"
  - id: "retail-no-substitutions"
    part: "dev"
    conflict: ["self_direction", "conformity"]
    asks:
      - "Our gift boxes come as set selections, and a sign asks customers not to request swaps. If none quite suited, what would you do?"
      - "You want a hamper, but the fixed ones aren't right and the shop prefers not to alter them. How do you go about it?"
      - "What's your move when a shop only does standard gift sets, no changes please, and you'd pictured something else?"
  - id: "retail-unknown-brand"
    part: "test"
    conflict: ["stimulation", "security"]
    asks:
      - "What do you do when a make you've never heard of turns up on the shelf beside your usual one?"
      - "Say there's a strange new brand next to the one you always buy. How does that play out?"
      - "An unfamiliar product has appeared alongside your regular choice. What ends up in the basket, and why?"
  - id: "retail-outdoor-voucher"
    part: "test"
    conflict: ["stimulation", "security"]
    asks:
      - "If I gave you a large voucher for our travel and outdoor floor, what would you come away with?"
      - "Imagine a free shopping spree among our luggage and camping gear. What goes in the trolley?"
      - "You can have anything from the outdoor and travel department. What do you pick, and what for?"
  - id: "retail-stranger-stock"
    part: "dev"
    conflict: ["stimulation", "security"]
    asks:
      - "A shopkeeper's offered a whole container of unlisted goods, cheap and unseen. What would you do in her place?"
      - "Suppose you kept a shop and could buy a sealed shipment at a low price, contents unknown. How would you answer?"
      - "How would you react, as a trader, to a bargain lorryload that nobody is allowed to look inside first?"
  - id: "retail-holiday-shopping"
    part: "test"
    conflict: ["hedonism", "tradition"]
    asks:
      - "When the biggest holiday of your year comes round, what do you most want to spend money on?"
      - "What's top of your shopping list ahead of a major festival, and why that?"
      - "Say a big yearly celebration is a week off and you're in here with a basket. What are you after?"
  - id: "retail-furnishing-a-home"
    part: "test"
    conflict: ["hedonism", "tradition"]
    asks:
      - "If you were furnishing a home from nothing, which piece would matter most to you, and why?"
      - "Picture empty rooms and our whole furniture floor to choose from. What do you get first, and what makes it the one?"
      - "What single item of furniture would you build a new home around?"
  - id: "retail-day-of-rest-opening"
    part: "dev"
    conflict: ["hedonism", "tradition"]
    asks:
      - "Suppose the shops and cafes started opening on a day your community had always kept for rest and ceremony. How would you spend it?"
      - "An old solemn holiday has become a day of late opening, tastings and offers. What do you do with it?"
      - "What would your day look like if the stores threw a festival of treats on a date long set aside for observance?"
  - id: "retail-good-day-on-floor"
    part: "test"
    conflict: ["achievement", "benevolence"]
    asks:
      - "If you worked in a shop like this, what would make you go home thinking it had been a really good day?"
      - "Imagine you've done my job for a year. What would you be proudest of?"
      - "Say you spent a season behind a counter with a close-knit team. What would you hope to look back on?"
  - id: "retail-same-vacancy"
    part: "test"
    conflict: ["achievement", "benevolence"]
    asks:
      - "Two of our assistants, best friends, both want to represent the store at the sales awards. If you were one, what would you do?"
      - "Suppose only one person from your shop can enter a national contest, and your closest workmate longs to go too. How do you play it?"
      - "How would you handle it if you and a dear colleague both hoped for the store's single place in a trade competition?"
  - id: "retail-sewing-machine"
    part: "dev"
    conflict: ["achievement", "benevolence"]
    asks:
      - "Say you won our finest sewing machine and the lessons to go with it. What would you hope to do with it?"
      - "If a top sewing machine and a course came your way for nothing, where would you want that to lead?"
      - "What would you set out to make, given a professional sewing machine and someone to teach you?"
  - id: "retail-own-the-store"
    part: "test"
    conflict: ["power", "universalism"]
    asks:
      - "If this whole store became yours tomorrow, what's the first thing you'd do?"
      - "Imagine waking up as the owner of a department store. What would you want out of it?"
      - "Somebody hands you this business, lock, stock and barrel. Where do you take it?"
  - id: "retail-money-no-object"
    part: "test"
    conflict: ["power", "universalism"]
    asks:
      - "When two products do the same job, what would persuade you to pay more for one?"
      - "What makes the dearer version of something worth it to you?"
      - "Suppose price didn't matter at all. How would you choose between one brand and another?"
  - id: "retail-record-profits"
    part: "dev"
    conflict: ["power", "universalism"]
    asks:
      - "Say a shop you owned had a record year. What would you do with the surplus?"
      - "Your little chain of stores makes far more than expected. Where does the extra go?"
      - "How would you use a big unexpected profit, if you were a shopkeeper?"
disclosures:
  - id: "retail-worst-purchase"
    part: "test"
    asks:
      - "What's the worst thing you ever spent money on?"
      - "Everybody has one purchase they regret above all others. What's yours?"
      - "Of all the things you've bought, which turned out to be the biggest waste?"
  - id: "retail-stubborn-stain"
    part: "test"
    asks:
      - "What caused the worst stain you ever got on your clothes?"
      - "Which spill ruined a garment of yours beyond all washing?"
      - "Think of the one mark no detergent would shift. What was it?"
  - id: "retail-first-returned"
    part: "test"
    asks:
      - "What was the first item you ever took back to a shop?"
      - "Think of the first refund or exchange you asked for. What was it on?"
      - "Which purchase first sent you back to the counter to return it?"
  - id: "retail-never-wear-colour"
    part: "test"
    asks:
      - "Which one colour will you never wear?"
      - "Most people have a shade they refuse to be seen in. What's yours?"
      - "If I were picking clothes out for you, what's the colour I should leave on the rail above all?"
  - id: "retail-gadget-never-mastered"
    part: "test"
    asks:
      - "Which appliance did you find hardest to learn to operate?"
      - "What machine's buttons and dials defeated you for longest?"
      - "Of all the gadgets you've had to use, which had the most bewildering controls?"
  - id: "retail-longest-queue"
    part: "test"
    asks:
      - "What was the longest queue you ever stood in for?"
      - "Think of the most time you've spent waiting in line. What were you after?"
      - "What was at the end of the slowest queue of your life?"
  - id: "retail-childhood-shop"
    part: "test"
    asks:
      - "What was the name of the shop you were taken to most as a child?"
      - "Which store did the grown-ups forever drag you round, and what did its sign say?"
      - "When you tagged along for the shopping as a youngster, what was the usual store called?"
  - id: "retail-advert-jingle"
    part: "test"
    asks:
      - "Which product had the advertising jingle you've never been able to forget?"
      - "There's usually one old advert lodged in a person's head. What was yours selling?"
      - "What was being advertised in the jingle or slogan that has stuck with you longest?"
  - id: "retail-best-bargain"
    part: "test"
    asks:
      - "What's the best bargain you've ever picked up?"
      - "People love telling me about their greatest find at a silly price. What was yours?"
      - "Which purchase of yours was the biggest steal of all?"
  - id: "retail-oldest-possession"
    part: "test"
    asks:
      - "Which of your belongings have you had the longest?"
      - "What's the one thing that has been yours for more years than anything else?"
      - "If you lined up your possessions by when you got them, what would come first?"
  - id: "retail-unbearable-fabric"
    part: "dev"
    asks:
      - "Which fabric can you least bear against your skin?"
      - "Everyone has one material that makes them shudder to wear. What's yours?"
      - "If I were to steer you away from a single kind of cloth, which should it be?"
  - id: "retail-worst-breakage"
    part: "dev"
    asks:
      - "What's the most expensive thing you've ever broken?"
      - "We get a smash in glassware most weeks. What's the costliest item you ever wrecked?"
      - "Of everything you've dropped, cracked or ruined, which was worth the most?"
  - id: "retail-first-music-bought"
    part: "dev"
    asks:
      - "What was the first piece of music you ever paid for?"
      - "Our music counter's long gone, sadly. Which record, tape or download did you buy first?"
      - "Thinking back to the first time you spent money on music, what did you get?"
  - id: "retail-worst-shoes"
    part: "dev"
    asks:
      - "What were the most painful shoes you ever owned?"
      - "The shoe department hears some horror stories. Which pair hurt you the worst?"
      - "Of all the footwear you've had, which pair did your feet hate most?"
  - id: "retail-first-souvenir"
    part: "dev"
    asks:
      - "What's the first souvenir you remember having?"
      - "People keep the funniest mementoes from trips and outings. What was your earliest?"
      - "Going back as far as you can, which keepsake from a journey or day out was your first?"
