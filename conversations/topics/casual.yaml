canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
context: "casual"
partner: "a stranger in the next seat on a long, delayed train journey"
openers:
  - "That's forty minutes we've sat in this field. I'm in the seat next to you for the duration, it seems. Have you far to go?"
  - "Sorry, that's my bag against your foot. I only got on at the last stop, and now they say two hours' delay. Have you enough room?"
  - "Signal failure, the guard says. As we're strangers stuck side by side on this train, I may as well be sociable. How's your day been?"
  - "I'm the window seat, I'm afraid, so I'll be climbing over you until this train finally gets in. Did you catch that announcement?"
  - "Well, there goes my connection. Don't mind me, I talk to whoever's in the next seat when a train's this late. Are you in a hurry?"
  - "I've just been to the buffet car and they reckon we'll be here an hour yet. I'm your neighbour in this seat. Fancy a biscuit?"
  - "Hello, I think this is my seat, next to yours. They've moved us all off the broken train behind. Has this one been slow all the way?"
  - "My phone's died and this train hasn't budged since lunch, so you've a chatty stranger beside you. How are you bearing up?"
small_talk:
  - "I think that sheep has been staring at this carriage for ten minutes."
  - "Why do announcements always crackle at the one word that matters?"
  - "The heating on these trains has two settings, off and tropical."
  - "Is it me, or is the sky getting darker over there?"
  - "I packed sandwiches for the whole day and ate them before ten."
  - "Somebody further down has been losing the same card game for an hour."
  - "Who do you suppose designs the patterns on these seats?"
  - "I like seeing the backs of houses from a train. All those trampolines."
  - "That was a promising jolt. No, false alarm."
  - "The tea from the trolley is mostly just hot and brown."
  - "Have you any idea what that tower on the horizon might be?"
  - "There's a spaniel under a seat back there, coping better than any of us."
  - "I've read the same page of my book about five times."
  - "My umbrella only ever comes out with me on dry days."
  - "Does time go slower on a stopped train, do you think?"
  - "A goods train always seems to get waved through ahead of us."
  - "I can never fold a map back the way it came."
  - "The guard has a wonderfully calm voice for bad news."
  - "Is that draught reaching your side as well?"
  - "Those clouds look as though someone's combed them."
  - "I always bring three times as many socks as I need."
  - "Funny how everyone starts talking once a train is late enough."
  - "My left foot has gone to sleep. Lucky thing."
  - "What do you reckon the driver does during a wait like this?"
  - "Someone's opened a bag of crisps and now the whole carriage is hungry."
  - "I counted eleven carriages on the way in, and one working door."
  - "These little tables are exactly too small for a newspaper."
  - "There's a child back there who has named every cow we've passed."
  - "Do you think anyone ever gets off at those tiny stations?"
  - "The signal on my phone comes and goes with the hedges."
  - "My suitcase has one wheel that wants to go somewhere else."
  - "The light's rather nice on those fields just now."
  - "I dozed off earlier and dreamt we'd arrived. Cruel, really."
  - "Station pigeons always look as if they own the place."
  - "Wouldn't it be nice if these windows got washed once in a while?"
  - "I've got one crossword clue left and I'm starting to take it personally."
choices:
  - id: "casual-museum-arrows"
    part: "test"
    asks:
      - "A museum attendant says they prefer visitors to follow the arrows, though nobody has to. Would you {options}?"
      - "Some galleries politely ask people to go round in a set order, without insisting. Are you more likely to {options}?"
      - "There's a numbered route through an exhibition, and the staff would rather everyone used it. Do you {options}?"
    options:
      self_direction: ["work out an individual route through the rooms", "pick an order to suit a private line of thought", "ignore the numbers and decide what to see first"]
      conformity: ["follow the arrows the way the attendant asks", "go round in the requested order like everybody else", "stick to the numbers so the staff aren't put out"]
  - id: "casual-painting-class"
    part: "dev"
    asks:
      - "My niece tried a painting evening where the tutor wanted everyone to copy the same lighthouse. In her place, would you {options}?"
      - "Picture a one-off art class. The teacher puts up a lighthouse and asks the room to reproduce it. Do you {options}?"
      - "If a watercolour tutor set the whole group one lighthouse to copy, would your instinct be to {options}?"
    options:
      conformity: ["copy the lighthouse step by step as instructed", "reproduce the example exactly as the teacher wants", "do the set exercise the way the tutor expects"]
      self_direction: ["paint something original straight from the imagination", "invent a different picture and see where it leads", "develop a fresh subject in a wholly personal style"]
  - id: "casual-shell-sorting"
    part: "test"
    asks:
      - "A beachcombing club asks newcomers to sort their shells by its official chart, even the ones they take home. Would you {options}?"
      - "Say you join a seashell hunt, and the leader expects everybody's finds arranged in the club's categories. Do you {options}?"
      - "After a morning gathering shells, the club secretary hands you the approved scheme for classifying them. Would you {options}?"
    options:
      self_direction: ["group them by a logic of personal invention", "come up with categories nobody else uses", "decide alone which shells belong together"]
      conformity: ["sort them by the chart as newcomers should", "lay them out just as the leader expects", "apply the approved scheme without any quibble"]
  - id: "casual-party-in-white"
    part: "test"
    asks:
      - "An invitation to a garden party says guests are encouraged to wear white, which isn't your thing. Would you {options}?"
      - "I was asked to a picnic where the hosts suggested everyone dress in white. If white wasn't your style, would you {options}?"
      - "You'd never pick white clothes, but that's the suggested dress for a summer do. Do you {options}?"
    options:
      conformity: ["turn up in white because the invitation says so", "dress as requested so that nobody raises an eyebrow", "go along with the dress code and blend in"]
      self_direction: ["put together an outfit that reflects personal taste", "make an individual choice of colour whatever the card says", "decide what to wear without consulting the invitation"]
  - id: "casual-puppy-school"
    part: "dev"
    asks:
      - "Say a puppy class has a fixed method, and you've thought of a different one that might work equally well. Would you {options}?"
      - "The dog trainer wants every owner using her drills, but you have a theory about teaching yours. Do you {options}?"
      - "A man I know disagrees with how his puppy's instructor teaches recall, though both ways work. If you were him, would you {options}?"
    options:
      self_direction: ["trust the new idea and devise the lessons from scratch", "test the theory and build a homemade training plan", "think it through and teach the dog a different way"]
      conformity: ["do as the instructor says and keep in step", "practise her drills dutifully without rocking the boat", "defer to the instructor and complete the set homework"]
  - id: "casual-sheepdog-signals"
    part: "test"
    asks:
      - "A sheepdog handler lets visitors have a go, and asks them all to use his set of whistles. Would you {options}?"
      - "At a farm open day you get ten minutes with a collie, and the shepherd tells you which signals to give. Do you {options}?"
      - "Suppose you're trying sheep herding for an afternoon, and the instructor wants his whistle drill copied exactly. Would you {options}?"
    options:
      self_direction: ["figure out a private way of talking to the dog", "think up fresh signals and see what the collie does", "work out how to move the flock without being taught"]
      conformity: ["repeat his whistles exactly as visitors are asked to", "give the commands just as the shepherd instructs", "copy the drill dutifully so as not to vex him"]
  - id: "casual-mystery-ticket"
    part: "test"
    asks:
      - "There's a firm that sells holidays where you only learn the destination at the airport. For the same money, would you {options}?"
      - "One week away, two offers at one price: a surprise destination and a place you know well. Do you {options}?"
      - "If a travel agent offered a sealed envelope with a trip inside, alongside the ordinary brochure, would you {options}?"
    options:
      stimulation: ["take the mystery ticket for the thrill of not knowing", "gamble on the surprise and land somewhere utterly strange", "grab the envelope and leap into the unknown"]
      security: ["book a familiar resort with full insurance and no surprises", "return to the known place where little can go wrong", "choose a well-checked trip with a refund guarantee"]
  - id: "casual-coastal-gale"
    part: "dev"
    asks:
      - "You're staying by the sea and a big gale blows in, with the clifftop path still open. Would you {options}?"
      - "Wild weather hits the coast on your weekend away, all roaring wind and huge waves. Is your instinct to {options}?"
      - "I once had a seaside cottage during a proper storm. If you'd been the one renting it, would you {options}?"
    options:
      security: ["latch the shutters and keep well out of harm's way", "stay indoors with the windows fastened and torches ready", "bolt everything down and shelter until the danger passes"]
      stimulation: ["rush up to the headland for the wild blast", "get out in it and feel the heart pounding", "charge outside for the sheer buzz of the wind"]
  - id: "casual-night-market"
    part: "test"
    asks:
      - "At a night market abroad, one stall is grilling something you can't identify at all. Would you {options}?"
      - "First evening in a faraway city, you're hungry, and the street food is completely unfamiliar. Do you {options}?"
      - "Faced with a lane of food carts overseas and not one dish you can name, are you more likely to {options}?"
    options:
      stimulation: ["point at the strangest skewer and take a chance", "order something baffling just for the kick of it", "dive in and taste the weirdest thing on offer"]
      security: ["find an inspected restaurant and avoid a bad stomach", "eat at the hotel where the hygiene is dependable", "play it carefully with something sealed from a shop"]
  - id: "casual-balloon-seat"
    part: "test"
    asks:
      - "A hot-air balloon pilot has a spare place at dawn, free, and can't say where you'd come down. Would you {options}?"
      - "Somebody drops out of a balloon flight and you're offered the spot. The landings can be bumpy. Do you {options}?"
      - "My dentist was offered a last-minute balloon ride, going wherever the wind took it. Given that offer, would you {options}?"
    options:
      security: ["keep both feet on the ground and avoid injury", "turn it down rather than chance a broken ankle", "watch from the field where nothing can go wrong"]
      stimulation: ["climb into the basket for the rush of it", "jump aboard and hope for a hair-raising ride", "say yes at once and chase the adrenaline"]
  - id: "casual-unmarked-track"
    part: "dev"
    asks:
      - "Driving through hills with hours to spare, your passenger spots a rough track that isn't on the map. Would you {options}?"
      - "On a road trip there's a turning into the mountains, unsigned, with no phone signal beyond it. Do you {options}?"
      - "No hurry, half a tank, and an unmapped dirt road winding off into the hills. Would your vote be to {options}?"
    options:
      stimulation: ["swing onto the track to see what happens", "plunge up the turning and relish getting lost", "try the dirt road for a taste of the unknown"]
      security: ["keep to the main road in case of a breakdown", "carry on along the highway where help is near", "stay on the tarmac and avoid getting stranded"]
  - id: "casual-no-bookings"
    part: "test"
    asks:
      - "Two sisters I met were arguing over whether to book rooms for their island-hopping fortnight. If it were your trip, would you {options}?"
      - "Say you've two weeks among some islands, with ferries going every which way. Would you {options}?"
      - "When it comes to beds on a fortnight's tour of some islands, are you the sort to {options}?"
    options:
      security: ["reserve every room ahead so there is always a roof", "confirm each night in advance and carry a backup plan", "pin down all the lodgings early to prevent mishaps"]
      stimulation: ["hop on random boats and let each night be a surprise", "set off with nothing arranged and love the suspense", "wing it daily for the thrill of landing anywhere"]
  - id: "casual-eel-supper"
    part: "test"
    asks:
      - "A river town you're visiting has eaten plain boiled eel on this date for six centuries. There's a lovely pizza place too. Would you {options}?"
      - "Say your home region marks an ancient flood with a yearly supper of boiled eel, which nobody claims is tasty. Do you {options}?"
      - "Once a year, since a long-ago flood, the locals sit down to unseasoned eel, though the pizzeria stays open. Would you {options}?"
    options:
      hedonism: ["tuck into a gloriously cheesy pizza and some wine", "slip off for something that really tastes delicious", "order a bubbling pizza and savour every bite"]
      tradition: ["eat the eel to honour the ancient observance", "share the dish just as the ancestors always did", "take a bowl and keep the old remembrance going"]
  - id: "casual-feast-dumplings"
    part: "dev"
    asks:
      - "Imagine your family's feast-day dumplings take two days by the old recipe, and this year the meal is up to you. Would you {options}?"
      - "The yearly feast has always meant hours of folding dumplings. It's your turn to decide, and nobody minds which way. Do you {options}?"
      - "A woman I know can't face two days making the festival dumplings her forebears made. In her shoes, would you {options}?"
    options:
      tradition: ["fold every dumpling by the handed-down method", "make them by hand just as great-grandmother did", "honour the inherited recipe and roll the dough as always"]
      hedonism: ["book a lovely restaurant and be thoroughly spoilt", "order in something delicious and relax with a drink", "eat out in style and spend the spare days lounging"]
  - id: "casual-baths-or-lanterns"
    part: "test"
    asks:
      - "You've one evening in a mountain town known for its hot baths and a lantern ceremony six centuries old. Would you {options}?"
      - "The thermal pools open late on the very night a town holds its ancient lantern rite. As a visitor, do you {options}?"
      - "Last night of a trip, and it's either the hot springs or the solemn old lighting of the lanterns. Are you likelier to {options}?"
    options:
      hedonism: ["sink into the hot baths with a cold drink", "float in the warm pools and get a massage", "have a long blissful soak followed by dessert"]
      tradition: ["stand with the elders for the age-old ceremony", "carry a lantern as people have for centuries", "observe the ancient rite with proper reverence"]
  - id: "casual-plum-weekend"
    part: "test"
    asks:
      - "Say your people have always bottled plums on the first autumn weekend, and this year it's glorious beach weather. Would you {options}?"
      - "The last hot weekend of the year falls on the date your household has made plum jam for generations. Do you {options}?"
      - "Plum-bottling day, unchanged since your great-grandparents' time, turns out to be perfect for the seaside. Would you {options}?"
    options:
      tradition: ["bottle the plums on the time-honoured day", "get out the ancestral jam pan as always", "keep the hallowed date and preserve the fruit"]
      hedonism: ["laze on the warm sand licking an ice cream", "slip off to the beach and bask all day", "go and soak up the sun in a deckchair"]
  - id: "casual-cairn-stone"
    part: "dev"
    asks:
      - "Walkers on one pass have always lugged a stone up to the cairn. There's also a chairlift with a terrace bar. Would you {options}?"
      - "Say there's an ancient practice of carrying a rock to the summit cairn, while other visitors take the chairlift to lunch. Do you {options}?"
      - "For centuries, people crossing a certain mountain have added a stone to its cairn, though a chairlift now runs. Would you {options}?"
    options:
      hedonism: ["ride up and bask on the terrace with a drink", "glide to the top for a delicious lazy meal", "float up in the sunshine and order something sweet"]
      tradition: ["carry a stone as travellers have for centuries", "shoulder a rock to honour the age-old practice", "add to the pile the way the ancestors did"]
  - id: "casual-homecoming-fair"
    part: "test"
    asks:
      - "Going back to your ancestors' village for its yearly fair, you can sleep in the bare old hall, as returners always have. Would you {options}?"
      - "For centuries, people coming home for a certain village fair have slept on straw in the hall. There's now a hotel too. Would you {options}?"
      - "At a homecoming fair, the age-old practice is a night on the hall floor, though nobody checks. Are you more likely to {options}?"
    options:
      tradition: ["bed down in the hall as the forebears did", "sleep on the straw to continue the ancient practice", "unroll a blanket there and uphold the old ways"]
      hedonism: ["check into the hotel for a bath and room service", "treat the night as a chance for feather pillows", "book a cosy suite and indulge in a big breakfast"]
  - id: "casual-sandcastle-tide"
    part: "test"
    asks:
      - "An hour before a sandcastle contest is judged, your entry could win, but your godson wants help digging his moat. Would you {options}?"
      - "Say your sand sculpture needs one more hour to take first place, and a little godson asks you to dig with him. Do you {options}?"
      - "On the beach, the judges are nearing your almost perfect sandcastle when a godchild brings over a spare spade. Would you {options}?"
    options:
      achievement: ["perfect the turrets and claim the top prize", "keep carving until it is the best on the beach", "finish the battlements and earn the judges' praise"]
      benevolence: ["dig the moat and make the boy's afternoon", "grab a bucket because the child matters more", "leave it and give the little one some attention"]
  - id: "casual-quiz-team"
    part: "dev"
    asks:
      - "The best quiz team in town invites you for the final, the same night your hopeless old mates were hoping you'd join theirs. Would you {options}?"
      - "Two quiz tables want you: the likely champions, and your oldest pals, who always come last. Do you {options}?"
      - "Suppose you're good at quizzes and the league leaders come asking, while your usual gang would miss you. Is your instinct to {options}?"
    options:
      benevolence: ["sit with the old mates because it matters to them", "stick by the pals who would be glad of the company", "stay with the gang so they don't feel left behind"]
      achievement: ["join the top side and go for the trophy", "play with the favourites and prove to be the sharpest", "move up to the leaders and try to win the title"]
  - id: "casual-scarecrow-straw"
    part: "test"
    asks:
      - "You've straw enough for one scarecrow. There's a county contest on, and an old pal has crows in his peas. Would you {options}?"
      - "A pal's peas are being pecked, the scarecrow championship is near, and your straw will only stuff one figure. Do you {options}?"
      - "Say you can make a single scarecrow, either for judging or for a pal's pea patch. Would you {options}?"
    options:
      achievement: ["build a showpiece and try to beat every rival", "stuff a dazzling entry and go after the cup", "make one skilful enough to impress the judges"]
      benevolence: ["stand it among the peas to help that pal", "put it up on his patch to spare him the bother", "give it to the pal to look after his crop"]
  - id: "casual-last-light"
    part: "test"
    asks:
      - "On holiday, the perfect light for your photo competition entry arrives just when your travelling companion fancies a heart-to-heart over tea. Would you {options}?"
      - "It's the trip's last sunset. You could get a contest-winning picture, but the friend you came with was hoping for a natter. Do you {options}?"
      - "A keen photographer gets one golden hour for a competition shot, and his best mate wants a quiet chat. Being him, would you {options}?"
    options:
      benevolence: ["pour the tea and give the companion full attention", "sit down and listen to what the friend has to say", "put the hour aside for a good talk with the mate"]
      achievement: ["grab the camera and nail the winning shot", "set up the tripod and capture something outstanding", "chase the picture that could take first place"]
  - id: "casual-chess-saturday"
    part: "dev"
    asks:
      - "You reach the final of an amateur chess tournament, on the Saturday your brother would like a hand decorating, though he'd manage. Would you {options}?"
      - "Imagine a brother painting his flat alone, quite cheerfully, on the day of a chess final you might win. Do you {options}?"
      - "The club chess final clashes with a brother's decorating weekend. He says either is fine. Would you {options}?"
    options:
      achievement: ["play the final and try to become champion", "take a seat at the board and compete for the cup", "contest the match and show real mastery of the game"]
      benevolence: ["bring a roller and lighten the brother's load", "turn up with brushes and sandwiches to help him out", "spend the day up a ladder for the brother's sake"]
  - id: "casual-cake-oven"
    part: "test"
    asks:
      - "One free evening, one oven. There's a baking contest tomorrow, and a neighbour you're fond of is due home from a long trip. Would you {options}?"
      - "You've time to make just one thing tonight: a competition cake, or supper for a dear neighbour returning from abroad. Do you {options}?"
      - "My sister was torn between finishing her bake-off entry and cooking a homecoming meal for her favourite neighbour. Would you {options}?"
    options:
      benevolence: ["cook a welcoming stew to leave next door", "make the neighbour a hot supper to come home to", "prepare a caring dinner for the tired neighbour"]
      achievement: ["perfect a showpiece cake to impress the judges", "bake the entry and aim for the highest marks", "polish the contest piece until it beats every rival"]
  - id: "casual-inherited-meadow"
    part: "test"
    asks:
      - "A distant relative leaves you a meadow by a lake. A campsite firm and a wildlife trust both get in touch. Would you {options}?"
      - "Say a lakeside field unexpectedly became yours, good for either holiday pitches or wild birds. Would you {options}?"
      - "I heard of a man left some land beside a lake, unsure whether to earn from it. In his place, would you {options}?"
    options:
      power: ["lease it for camping and build up a handsome income", "run it as a campsite and become a substantial landowner", "develop holiday pitches and grow the family fortune"]
      universalism: ["let it grow wild for the birds and insects", "turn it into a refuge for threatened wetland species", "set it aside as habitat for the planet's sake"]
  - id: "casual-air-miles"
    part: "dev"
    asks:
      - "A mix-up leaves you with a mountain of air miles, yours to keep. Would you {options}?"
      - "An airline apologises with a huge heap of points, which can be spent or donated. Do you {options}?"
      - "If you found you'd piled up more travel points than you ever expected, would you be inclined to {options}?"
    options:
      universalism: ["donate them to fly refugees to their families", "give them to a charity for displaced strangers", "sign them over to aid workers in poorer countries"]
      power: ["buy elite membership and mix with influential people", "claim the top tier and the prestige it brings", "trade them for VIP rank and valuable contacts"]
  - id: "casual-beach-fossil"
    part: "test"
    asks:
      - "You find a rare fossil on a beach, and it's legally yours. A dealer and a free museum both want it. Would you {options}?"
      - "A girl near us dug up a valuable fossil and was allowed to keep it. If that were your find, would you {options}?"
      - "Suppose the odd stone you picked up on a walk proves to be a fossil worth a small fortune. Do you {options}?"
    options:
      power: ["sell to the highest bidder and invest the proceeds", "auction it and use the capital to get ahead", "drive a hard bargain and make the money multiply"]
      universalism: ["hand it to the museum for everyone to see", "give it to a public collection open to all", "donate it so that any child can study it free"]
  - id: "casual-lido-evenings"
    part: "test"
    asks:
      - "The local open-air pool wants volunteers, and you can spare one evening a week. Would you {options}?"
      - "Two roles are going at the community swimming pool, and you've time for only one. Are you likelier to {options}?"
      - "If you were giving a weekly evening to the town lido, would you prefer to {options}?"
    options:
      universalism: ["run free sessions for people who can't pay", "open up lessons to newcomers who are shut out", "work on making the water accessible to disabled swimmers"]
      power: ["chair the board and control the budget", "head the committee and have the final say", "take charge as president and direct the whole place"]
  - id: "casual-coffee-stake"
    part: "dev"
    asks:
      - "A cafe you like offers its regulars two ways to put in a little spare money. Would you {options}?"
      - "With some savings to play with, you hear the corner coffee shop is seeking backers for two schemes. Do you {options}?"
      - "My local coffee place wants money both for a second branch and for its bean growers. Having some spare, would you {options}?"
    options:
      power: ["buy a stake that brings profits and a deciding vote", "become a part-owner with real clout in the business", "take shares in the branch and a director's seat"]
      universalism: ["fund a fairer wage for the distant coffee pickers", "back the scheme that lifts overseas growers out of poverty", "pay towards decent conditions for farmers far away"]
  - id: "casual-river-mooring"
    part: "test"
    asks:
      - "You win a ten-year lease on the best mooring on the river, and you have no boat. Would you {options}?"
      - "A raffle lands you a prime riverside berth for a decade, to use however you like. Do you {options}?"
      - "What if a sought-after boat mooring fell into your hands for ten years? Would you {options}?"
    options:
      universalism: ["lend it to the volunteers cleaning the river", "offer it free to a crew tackling water pollution", "give it over to otter conservation work"]
      power: ["rent it to yacht owners at a premium", "charge top rates and cultivate well-connected tenants", "let it out for the biggest return going"]
  - id: "casual-snowed-in"
    part: "test"
    asks:
      - "Heavy snow shuts the roads and hands you a whole day at home. Would you {options}?"
      - "You wake up snowed in, with everything cancelled. Is your first thought to {options}?"
      - "If a blizzard wiped your diary clean for a day, would you be most likely to {options}?"
    options:
      security: ["check the pipes and count the emergency supplies", "lag the pipes and grit the step against accidents", "inspect the roof and boiler before anything fails"]
      tradition: ["make the snow-day soup handed down through generations", "cook the winter broth the elders always made", "simmer the ancestral soup that always marks first snow"]
      self_direction: ["work on an original idea with nobody interfering", "start inventing something purely from the imagination", "think up a private project and pursue it freely"]
      hedonism: ["curl up with hot chocolate and silly films", "stay in pyjamas and nibble treats all day", "wallow in a hot bath and then nap by the fire"]
  - id: "casual-box-room"
    part: "dev"
    asks:
      - "Imagine you suddenly had a small spare room to do anything with. Would you {options}?"
      - "My neighbour has cleared out her box room and can't decide what it's for. If it were yours, would you {options}?"
      - "An extra little room, completely empty. Is your inclination to {options}?"
    options:
      tradition: ["display the heirlooms and portraits of the ancestors", "dedicate it to remembering the family's forebears", "arrange a corner for long-held household rituals"]
      self_direction: ["set up a studio for thinking and inventing", "make a workshop for following personal ideas", "claim it as a den for original experiments"]
      hedonism: ["fit a big screen and a sumptuous daybed", "create a snug for snacks and lazy afternoons", "fill it with cushions and lounge there blissfully"]
      security: ["stock it with tins and water for emergencies", "store backup supplies and a fireproof strongbox", "keep reserves there in case of hard times"]
  - id: "casual-railway-carriage"
    part: "test"
    asks:
      - "Suppose the railway gave you a retired carriage, delivered to any field you like. Would you {options}?"
      - "They auction off these old carriages, you know. If one came to you for nothing, would you {options}?"
      - "Say you end up with a disused sleeper coach parked on a siding. Do you {options}?"
    options:
      self_direction: ["rebuild it to a plan no one else would draw", "convert it by personal whim with no advisers", "reinvent the inside along wholly original lines"]
      hedonism: ["fill it with velvet sofas for cocktails and naps", "make it a plush lounge for idle afternoons", "lounge in it with cushions and chilled wine"]
      security: ["keep it as a fallback home in case of ruin", "bolt it down as a refuge for bad times", "hold it in reserve as emergency housing"]
      tradition: ["restore it just as earlier generations knew it", "preserve the fittings to honour the old ways", "return it to how the forebears rode in it"]
  - id: "casual-kitchen-voucher"
    part: "test"
    asks:
      - "You're given a generous voucher for a kitchen shop. Would you {options}?"
      - "A prize draw lets you pick one thing from a big cookware store. Do you {options}?"
      - "Let loose in a kitchen shop with somebody else paying, would you {options}?"
    options:
      hedonism: ["buy an ice cream maker for pure indulgence", "pick a chocolate fountain just for the fun", "take home a waffle iron for decadent breakfasts"]
      security: ["spend it on a smoke alarm and fire blanket", "take an extinguisher to guard against pan fires", "select a gas detector for peace of mind"]
      tradition: ["choose the clay pot the ancestors cooked in", "get a stone mortar like generations before used", "find the proper mould for the ancestral feast bread"]
      self_direction: ["get odd tools for inventing recipes from scratch", "choose a kit for devising original flavours", "gather gear for cooking by personal theories"]
  - id: "casual-heatwave-weekend"
    part: "dev"
    asks:
      - "A heatwave is forecast for the whole weekend, and you've no commitments. Would you {options}?"
      - "It's going to be scorching for two days and your time's your own. Do you {options}?"
      - "How do you take a really hot weekend? Are you most likely to {options}?"
    options:
      security: ["stay inside and follow precautions against heatstroke", "stock up on water and avoid any chance of sunburn", "store extra water and watch the health warnings"]
      tradition: ["brew the summer drink the elders have always made", "keep the midday rest exactly as the forebears did", "cool the rooms by great-grandmother's age-old ritual"]
      self_direction: ["design a homemade cooler from first principles", "invent a new timetable that suits nobody else", "puzzle out an original way to chill the house"]
      hedonism: ["loll by a pool with iced drinks and sorbet", "drift about on an airbed eating cold melon", "lie back in a paddling pool relishing ice lollies"]
  - id: "casual-long-weekend-town"
    part: "test"
    asks:
      - "A free rail pass gives you three days anywhere. Would you {options}?"
      - "Say this train company apologised with a long weekend's travel, wherever you liked. Would you {options}?"
      - "Three days off and a ticket to any station on the map. Do you {options}?"
    options:
      tradition: ["visit the ancestral village and tend the graves", "make the same pilgrimage that generations have made", "return to the family's roots for the yearly rites"]
      self_direction: ["plot a solo route around a private curiosity", "devise an itinerary that no guidebook would suggest", "go off alone to think and decide each step"]
      hedonism: ["head for a spa and be pampered throughout", "find a seaside hotel and feast and sleep", "make for the best food and the softest bed"]
      security: ["pick somewhere close and familiar with no hazards", "book a trusted guesthouse with a guaranteed way home", "choose a low-crime town and insure the whole trip"]
  - id: "casual-ski-last-day"
    part: "test"
    asks:
      - "It's the last day of a group holiday in the snow, and the rep has asked everyone to attend a briefing. Would you {options}?"
      - "On the final afternoon of a ski trip, several things clash, including a talk the organiser expects you at. Do you {options}?"
      - "One afternoon is left at a winter resort, and the tour company would like guests at its meeting. Would you {options}?"
    options:
      stimulation: ["hurtle down the bobsleigh run for the thrill", "try paragliding off the peak for the first time", "ride a wild toboggan down an unknown slope"]
      achievement: ["enter the slalom and try to set the best time", "race for the gold badge in the timed event", "compete in the guests' race and aim for gold"]
      conformity: ["go to the briefing because the rep asked", "attend the expected talk and arrive on time", "show up at the meeting just as requested"]
      benevolence: ["keep a homesick room-mate company over lunch", "help a nervous sister on the beginners' slope", "take a tired companion out for a cheering chat"]
  - id: "casual-village-fete"
    part: "dev"
    asks:
      - "At a summer fair, the organiser has pencilled you in for the ticket table but says you can swap. Would you {options}?"
      - "The rota for a local fete has you on tickets, though changes are allowed. Do you {options}?"
      - "Suppose you're down to sell tickets at the neighbourhood gala, and could get out of it easily. Are you likelier to {options}?"
    options:
      achievement: ["enter the talent contest and try to outshine everyone", "compete for the cup in the skills tournament", "go after first prize in the main competition"]
      conformity: ["sit at the ticket table as the organiser planned", "do the assigned shift and cause no bother", "stick to the rota since that is what's expected"]
      benevolence: ["help a cousin struggling to run a stall alone", "take a beloved relative slowly round the stalls", "mind a pal's children so she gets a break"]
      stimulation: ["volunteer for the knife thrower's act for kicks", "have a go on the terrifying bungee swing", "sign up for the fire walk and feel the rush"]
  - id: "casual-cruise-port"
    part: "test"
    asks:
      - "Your cruise ship stops for one day, and the crew would prefer everyone on the official excursion. Would you {options}?"
      - "A day in port, with the captain urging passengers to take the ship's tour. Do you {options}?"
      - "My aunt's cruise had one island stop, where guests were expected on the organised bus trip. In her place, would you {options}?"
    options:
      conformity: ["join the official excursion as the crew prefer", "take the ship's tour and heed the captain", "board the bus with the rest and make no trouble"]
      benevolence: ["stay aboard with a companion who feels tired", "spend the day on whatever a dear friend wants", "hunt down thoughtful presents for loved ones at home"]
      stimulation: ["go cage diving with sharks for the adrenaline", "jump on a speedboat to an unexplored sea cave", "zip-wire over the jungle for the sheer buzz"]
      achievement: ["sit the sailing test and pass with distinction", "try to break the record on the harbour climb", "enter the island regatta and aim to finish first"]
  - id: "casual-cookery-day"
    part: "test"
    asks:
      - "At a one-day cookery school, the chef sets a simple omelette for the last hour but won't insist. Would you {options}?"
      - "The final session of a cooking course is meant for omelettes, though people do stray. Do you {options}?"
      - "If a cookery teacher said \"omelettes next, please\" and then left the class to it, would you {options}?"
    options:
      benevolence: ["cook a favourite dish to take to a sibling", "box up a supper for an overworked sister", "bake something to cheer up a relative at home"]
      stimulation: ["try flaming a pan for the sheer drama", "taste the fiercest chillies there just for the shock", "experiment with a blowtorch for the thrill of it"]
      achievement: ["attempt a flawless souffle to top the class", "turn out a masterpiece that earns the chef's praise", "produce the most accomplished plate in the room"]
      conformity: ["make the omelette precisely as the chef said", "follow the set recipe like a good pupil", "get on with the omelette exactly as told"]
  - id: "casual-dance-night"
    part: "dev"
    asks:
      - "You're at a big social dance, and the host asks everyone to stay in the main hall for the group number. Would you {options}?"
      - "Halfway through a dance evening there's lots going on, but the organisers want people in the group routine. Do you {options}?"
      - "Picture a dance festival where guests are expected, though not obliged, to join the set routine at nine. Would you {options}?"
    options:
      stimulation: ["follow some strangers to a wild rooftop party", "dash off to try being flung about by acrobats", "slip out to a secret party at an unknown address"]
      achievement: ["go to the judged heat and dance to win", "enter the dance-off and show some real skill", "take on the best dancers for the evening's prize"]
      conformity: ["line up for the group number as asked", "join the routine so the organisers aren't put out", "take the allotted place and follow the caller"]
      benevolence: ["sit with a shy pal so she feels included", "look after a cousin who knows nobody there", "keep a footsore partner company at the table"]
  - id: "casual-lakeside-camp"
    part: "test"
    asks:
      - "On a group camping weekend, the leader's timetable says map practice after lunch, but it's not enforced. Would you {options}?"
      - "The programme at a lakeside camp has everyone down for a map lesson. A few are skipping it. Do you {options}?"
      - "Say the person running your camping trip expects people at a map-reading session, and the afternoon's full of alternatives. Would you {options}?"
    options:
      achievement: ["train hard to take the camp's archery title", "try to top the scoreboard at the archery range", "beat the camp record in the archery contest"]
      conformity: ["report for map practice as the timetable says", "turn up to the lesson because it's expected", "attend the session rather than seem difficult"]
      benevolence: ["help a close friend fix a leaking tent", "cook something warm for a worn-out brother", "dry out a pal's soaked bedding as a favour"]
      stimulation: ["shoot the rapids in a borrowed kayak", "leap off the high rocks into the lake", "squeeze into a dark cave to see what's there"]
  - id: "casual-old-mill"
    part: "test"
    asks:
      - "Suppose you came into a disused watermill, with just enough money to do one thing with it. Would you {options}?"
      - "A couple I read about were left an empty old mill. If it landed on you, would you {options}?"
      - "An abandoned riverside mill is yours, along with a grant to fix it up. Do you {options}?"
    options:
      tradition: ["restore the wheel and grind flour the ancient way", "revive the milling craft as the forebears practised it", "bring back the millstones and the yearly harvest blessing"]
      universalism: ["open it as a free shelter for homeless people", "use it to make clean energy for the planet", "offer it as housing for refugees with nowhere else"]
      hedonism: ["make it a luxurious hideaway for lazy weekends", "put in a hot tub and idle the summers away", "turn it into a retreat for feasting and lounging"]
      power: ["convert it to flats and build a property empire", "develop it for profit and become a local magnate", "let it as offices and gain money and influence"]
  - id: "casual-raffle-hamper"
    part: "dev"
    asks:
      - "You win an enormous hamper of fine food, worth a month's wages. Would you {options}?"
      - "A delivery arrives: you've won a crate of very expensive delicacies. Do you {options}?"
      - "My postman won a huge luxury hamper and just stared at it. If you'd won, would you {options}?"
    options:
      universalism: ["give it to a food bank for strangers", "send it to a kitchen feeding the poorest", "share it among hungry people at a night shelter"]
      hedonism: ["tuck in and savour every last mouthful", "open it at once and have a glorious binge", "feast on it happily for weeks on the sofa"]
      power: ["host a dinner to win over influential people", "use it to court the town's decision makers", "entertain useful contacts and rise in their circle"]
      tradition: ["save it for the family's sacred midwinter feast", "hold it back for the ancestral holiday table", "lay it out at the next time-honoured festival"]
  - id: "casual-capital-stopover"
    part: "test"
    asks:
      - "A missed connection gives you one evening in a grand foreign capital. Would you {options}?"
      - "You're stuck overnight in a famous city, with four invitations on the hotel noticeboard. Do you {options}?"
      - "With a single unplanned night in a big city abroad, are you most likely to {options}?"
    options:
      hedonism: ["linger over a delicious dinner and pudding", "go to the chocolate tasting and indulge completely", "sip something lovely in a rooftop hot tub"]
      power: ["talk business with the elite at a private club", "work the room at a reception for top investors", "cultivate important contacts at an embassy party"]
      tradition: ["attend a ceremony unchanged for five centuries", "hear the ancient evening chants handed down for centuries", "watch the elders perform the city's oldest rite"]
      universalism: ["serve meals to migrants at a street kitchen", "join a vigil for the rights of poor workers", "help volunteers clear plastic from the riverbank"]
  - id: "casual-billboard-month"
    part: "test"
    asks:
      - "Say you win a month's use of that huge billboard outside the station. Would you {options}?"
      - "An advertising hoarding by the tracks is yours for four weeks, to use or to trade. Do you {options}?"
      - "Suppose a mix-up leaves you with a prepaid billboard on the busiest road in town. Would you {options}?"
    options:
      power: ["launch a bid for mayor with a giant portrait", "promote a run for office and gain some clout", "advertise a business and become a big name"]
      tradition: ["display a proverb in the ancestors' dialect", "put up an old saying the elders lived by", "post a call to keep the ancient feast days"]
      universalism: ["run an appeal for refugees around the world", "publicise the plight of the planet's forests", "urge fair treatment for migrants everywhere"]
      hedonism: ["swap the space for a week of fine dining", "trade it for a run of delicious dinners", "cash it in for massages and champagne"]
  - id: "casual-apple-orchard"
    part: "dev"
    asks:
      - "You have the use of an orchard for one autumn, with a bumper crop on the way. Would you {options}?"
      - "A farmer going abroad says his whole apple harvest is yours to do as you like with. Do you {options}?"
      - "Tons of ripe apples, and it's entirely your decision what becomes of them. Would you {options}?"
    options:
      tradition: ["press them by hand with the old harvest songs", "hold the harvest rites the way earlier generations did", "store them in straw as the ancestors always have"]
      universalism: ["truck them to schools in the poorest districts", "let anyone in need come and pick for free", "split the crop between hungry strangers and wildlife"]
      hedonism: ["picnic under the trees and gorge on pies", "laze in the grass eating crumble and cream", "throw a merry party with heaps of toffee apples"]
      power: ["hire a crew and run a profitable juice business", "take command of the pickers and sell at a premium", "launch a brand and corner the local market"]
  - id: "casual-festival-committee"
    part: "test"
    asks:
      - "Your town's food festival asks which part of the weekend you'd like to be involved in. Would you {options}?"
      - "There's a street food weekend coming, and you get first pick of the roles. Do you {options}?"
      - "Offered any job at a local food fair, would you choose to {options}?"
    options:
      universalism: ["organise free meals for people who can't pay", "cut the waste and plastic for the planet's sake", "make sure poor and disabled visitors get fair access"]
      hedonism: ["be a taster and graze happily all day", "sample the puddings from a shady deckchair", "wander about nibbling and soaking up the fun"]
      power: ["be the director and decide who gets a pitch", "run the whole event and hold the purse strings", "chair the organisers and give the orders"]
      tradition: ["bake the ancient loaf for the opening blessing", "demonstrate dishes passed down from the ancestors", "tend the communal oven like generations before"]
  - id: "casual-extra-hour"
    part: "test"
    asks:
      - "If you found you needed an hour's less sleep every morning, would you {options}?"
      - "Imagine a spare hour appearing before breakfast each day. Do you {options}?"
      - "A woman told me she's started waking an hour early and loves it. With that hour, would you {options}?"
    options:
      self_direction: ["write down original ideas and follow them anywhere", "think things through alone in a private notebook", "pursue a self-chosen question with nobody steering"]
      achievement: ["train hard enough to win a local race", "drill a skill until it's competition standard", "practise for a top grade in a music exam"]
      security: ["go over the savings and insurance for gaps", "do the exercises that ward off future illness", "check the locks and accounts to prevent trouble"]
      benevolence: ["make breakfast for someone dear who is busy", "ring a relative who likes an early chat", "run small errands to ease a loved one's day"]
  - id: "casual-evening-course"
    part: "dev"
    asks:
      - "The library is giving away places on evening courses, one each. Would you {options}?"
      - "Say you could take any night class this winter for nothing. Would you {options}?"
      - "Flicking through a brochure of free evening classes, are you likeliest to {options}?"
    options:
      achievement: ["sit the hardest diploma and aim for a distinction", "pick the advanced exam class and finish top", "tackle the toughest certificate and win the medal"]
      security: ["learn how to guard against fraud and burglary", "study self-defence to stay out of danger", "sign up for home fire and flood prevention"]
      benevolence: ["learn signing to chat with a deaf relative", "do massage to ease a dear one's bad back", "study cooking for a close friend's special diet"]
      self_direction: ["take the open studio and set a personal syllabus", "choose the untaught workshop and explore ideas freely", "go for the one where students invent their projects"]
  - id: "casual-choosing-dog"
    part: "test"
    asks:
      - "Suppose you'd decided to get a dog, and four were available. Would you {options}?"
      - "My brother's choosing a dog and keeps changing his mind. If you were choosing, would you {options}?"
      - "When it came to picking a dog, would your instinct be to {options}?"
    options:
      security: ["get a health-tested guard dog for the house", "choose a steady watchdog that will deter burglars", "want a vetted and insured one that guards the door"]
      benevolence: ["adopt the spaniel an ageing aunt needs rehomed", "take in a friend's terrier to ease her mind", "pick whichever would most cheer a lonely relative"]
      self_direction: ["ignore all advice and pick by personal criteria", "research it alone and reach an unprompted verdict", "form an individual view whatever the experts recommend"]
      achievement: ["take the collie that could take agility titles", "get a quick learner and train it to champion level", "go for the one likeliest to earn show trophies"]
  - id: "casual-carrier-pigeons"
    part: "test"
    asks:
      - "Say a retiring fancier gives you his loft of homing pigeons. Would you {options}?"
      - "A man on this line once offered me a dozen homing pigeons. If you'd taken them, would you {options}?"
      - "Suppose you wake up the owner of a basket of well-bred homing pigeons. Do you {options}?"
    options:
      benevolence: ["fly cheering notes to a lonely old friend", "send daily messages to brighten a dear pal's week", "share them with a widowed chum who needs company"]
      self_direction: ["test a personal theory of how they navigate", "study their homing by self-devised experiments", "puzzle out alone how they find the way back"]
      achievement: ["train them to win the big long-distance race", "breed champions and top the racing tables", "race them until the loft is ranked the best"]
      security: ["keep them as backup in case the phones fail", "hold them ready to summon help in a flood", "maintain them as a lifeline for emergencies"]
  - id: "casual-old-bicycle"
    part: "dev"
    asks:
      - "You're handed a decent old bicycle and a little money to spend on it. Would you {options}?"
      - "A second-hand bike turns up, free, with a repair-shop voucher attached. Do you {options}?"
      - "I've been given a good bike and some cash for parts. In my position, would you {options}?"
    options:
      self_direction: ["rebuild it to an original design from scratch", "redesign it according to some homegrown theories", "tinker alone until it's a one-off invention"]
      achievement: ["tune it up and try to win a time trial", "strip it for speed and chase the club record", "get it race-ready and aim for the podium"]
      security: ["buy a helmet and the strongest lock going", "fit new brakes and lights to prevent accidents", "have it inspected and insured against theft"]
      benevolence: ["fix it up for a nephew who needs one", "add a basket and fetch a frail relative's shopping", "mend it as a gift for a hard-up cousin"]
  - id: "casual-rained-off"
    part: "test"
    asks:
      - "Rain cancels your day out, leaving a long wet afternoon indoors. Would you {options}?"
      - "It's pouring, the outing's off, and there are five hours until supper. Do you {options}?"
      - "When a downpour wrecks the day's plans and keeps you in, are you most likely to {options}?"
    options:
      achievement: ["try to beat a best time at hard crosswords", "practise puzzles to climb the national rankings", "master a difficult piece for an upcoming contest"]
      security: ["check for leaks and back up important files", "test the alarms and copy vital documents", "move valuables upstairs in case of flooding"]
      benevolence: ["phone an old schoolmate to cheer him up", "write a long letter to a much-missed cousin", "put together a parcel for a faraway niece"]
      self_direction: ["make up a story with no one else's input", "sketch out an invention just to think freely", "explore a pet theory and draw fresh conclusions"]
  - id: "casual-cancelled-ferry"
    part: "test"
    asks:
      - "Your ferry's cancelled until tomorrow, and staff ask the crowd to wait in the terminal. Would you {options}?"
      - "Two hundred passengers are stuck at a port overnight, and the announcement says please remain seated. Do you {options}?"
      - "Stranded at a harbour with no sailing until morning, and told it's best to stay put, would you {options}?"
    options:
      conformity: ["wait quietly in the terminal as instructed", "heed the announcement and sit tight without fuss", "stay where the staff say and not complain"]
      universalism: ["see that the poorest travellers get vouchers too", "make sure foreigners get the same help as everyone", "check that blankets are shared fairly among strangers"]
      stimulation: ["hitch a ride on a fishing boat for the thrill", "vanish into the unknown town and see what happens", "go roaming the strange docks in search of surprises"]
      power: ["take charge and negotiate terms with the manager", "become the crowd's leader and call the shots", "demand the boss and use some clout for an upgrade"]
  - id: "casual-desert-trek"
    part: "dev"
    asks:
      - "Before a group trek through a desert, the organisers ask what part each person would like to play. Would you {options}?"
      - "You've joined a week's camel trek, and roles are being handed out. Do you {options}?"
      - "On a guided desert crossing where everyone picks a job, would you be the one to {options}?"
    options:
      universalism: ["make sure the local porters are fairly paid", "collect the litter so the desert stays unspoilt", "speak up for the camels' and hired hands' welfare"]
      stimulation: ["scout ahead into unmapped dunes for the buzz", "ride out in front where anything could happen", "take the wild night ride into unknown country"]
      power: ["lead the party and make the big decisions", "claim the captain's role and direct everyone", "be in command of the group and its funds"]
      conformity: ["do whichever task the guides assign without argument", "accept the allotted duty and follow instructions", "fit in wherever told and hold nobody up"]
  - id: "casual-wildlife-park"
    part: "test"
    asks:
      - "A wildlife park gives you a day pass with one extra of your choice, though staff recommend the standard tour. Would you {options}?"
      - "At a big animal reserve, the desk steers everyone towards the usual tour, but other things are on. Do you {options}?"
      - "Visiting a safari park where they'd like guests on the ordinary circuit, are you more likely to {options}?"
    options:
      stimulation: ["enter the wolf enclosure for a racing pulse", "handle a giant python just for the shiver", "get hair-raisingly close to the lions at feeding time"]
      power: ["lunch with the owners and angle for a board seat", "join the patrons' reception and gain some influence", "meet the directors in the VIP lounge to talk deals"]
      conformity: ["take the standard tour as the staff recommend", "go on the usual tour to keep things simple for staff", "follow the ordinary circuit like the rest of the guests"]
      universalism: ["help plant habitat for endangered wild species", "volunteer on the project saving rare frogs", "spend the day restoring wetland for threatened birds"]
  - id: "casual-carnival-day"
    part: "test"
    asks:
      - "The town carnival is short of people, and the form says helpers normally just go where they're sent. Would you {options}?"
      - "Signing up for a street parade, you can state a preference, although they'd rather you didn't. Do you {options}?"
      - "My nephew's helping at a carnival where volunteers are meant to take any post. If you were, would you {options}?"
    options:
      power: ["bid to be chief marshal and command the parade", "put in for the top job directing the crews", "ask to be in charge of the whole procession"]
      conformity: ["go wherever the form says and not quibble", "leave the box blank and follow directions", "take the post given and make no special requests"]
      universalism: ["arrange good viewing spots for wheelchair users", "work on including groups who are usually left out", "set up recycling to spare the environment"]
      stimulation: ["ask to ride the tallest swaying float for kicks", "try stilt walking for the first time ever", "beg for a daredevil turn with the fire jugglers"]
  - id: "casual-walking-club"
    part: "dev"
    asks:
      - "A walking club you've just joined is planning next year, and new members are expected mostly to listen. Would you {options}?"
      - "At your first ramblers' meeting, they're settling the year's programme. Newcomers usually keep quiet. Do you {options}?"
      - "Suppose you're new to a hiking group, and the planning evening comes round, where beginners tend to defer. Would you {options}?"
    options:
      conformity: ["listen politely and accept the committee's plan", "keep quiet as expected and vote with the room", "go along with whatever the senior members decide"]
      universalism: ["propose free walks for refugees and the jobless", "urge some days spent repairing damaged moorland", "argue for outings that poorer people can afford"]
      stimulation: ["suggest a midnight scramble somewhere wild and unknown", "push for a white-knuckle trip up a volcano", "propose a daring trek with no idea what's ahead"]
      power: ["stand for chair and start steering the club", "seek the presidency and control of the funds", "make a bid to lead the group and set policy"]
  - id: "casual-overbooked-hotel"
    part: "test"
    asks:
      - "A hotel has overbooked and asks you to accept a smaller room, while hinting that other arrangements are possible. Would you {options}?"
      - "Reception has given away your room. They'd like you to take a little one, but they're open to ideas. Do you {options}?"
      - "Your booking's been muddled, and the hotel hopes you'll settle for a box room, though there's scope to bargain. Would you {options}?"
    options:
      universalism: ["have the refund sent to a homeless shelter", "ask that any compensation go to the low-paid cleaners", "request a donation to a climate charity as amends"]
      stimulation: ["ask to sleep in the clifftop tent for the thrill", "head into the night and chance whatever turns up", "seize the excuse to try a supposedly haunted tower"]
      power: ["summon the manager and negotiate the best suite", "use the leverage to get VIP treatment and cash", "take control and bargain up to the penthouse"]
      conformity: ["accept the smaller room politely without a fuss", "take the little room to avoid being a nuisance", "agree to the box room just as they ask"]
open_questions:
  - id: "casual-guidebook"
    part: "test"
    conflict: ["self_direction", "conformity"]
    asks:
      - "When everyone tells you there's a proper way to see a famous city, how do you end up seeing it?"
      - "What do you do on a trip when people expect you to follow the standard sightseeing route?"
      - "Say your hosts abroad hand you the itinerary that visitors are supposed to follow. How do you spend your days?"
  - id: "casual-board-game"
    part: "test"
    conflict: ["self_direction", "conformity"]
    asks:
      - "How do you handle a games night where everyone plays a certain way and you can think of a different one?"
      - "The table expects you to play a board game their way, but you've other ideas. What happens next?"
      - "What's your approach when a group's usual way of playing a game isn't how you'd do it?"
  - id: "casual-gym-sheet"
    part: "dev"
    conflict: ["self_direction", "conformity"]
    asks:
      - "An exercise instructor hands you a fixed weekly routine and expects it followed. What becomes of it?"
      - "What do you do with a set fitness programme when the coach wants it done to the letter?"
      - "Suppose a trainer prescribes exactly how you should exercise each day. How does your week look?"
  - id: "casual-dream-trip"
    part: "test"
    conflict: ["stimulation", "security"]
    asks:
      - "If somebody paid for any journey you liked, what sort would you plan?"
      - "What kind of trip would you take with a month free and the fare covered?"
      - "Money no object, how would you want to travel for a few weeks?"
  - id: "casual-lost-at-dusk"
    part: "test"
    conflict: ["stimulation", "security"]
    asks:
      - "You realise you're lost in a strange city as it's getting dark. What do you do?"
      - "How do you react when dusk falls somewhere foreign and you've no idea where you are?"
      - "Evening, unfamiliar streets, and you've completely lost your bearings. What's your next move?"
  - id: "casual-thunder-coming"
    part: "dev"
    conflict: ["stimulation", "security"]
    asks:
      - "What do you do when you hear a really big thunderstorm is on its way?"
      - "The sky goes black and the forecast promises the storm of the year. How do you spend the evening?"
      - "How does news of an enormous storm rolling in change your plans?"
  - id: "casual-feast-day"
    part: "test"
    conflict: ["hedonism", "tradition"]
    asks:
      - "What makes a big yearly holiday go right, as far as you're concerned?"
      - "If a major feast day were left entirely to you, how would it be spent?"
      - "How would you arrange the year's main celebration, given a free hand?"
  - id: "casual-rest-day"
    part: "test"
    conflict: ["hedonism", "tradition"]
    asks:
      - "How do you think a weekly day of rest is best spent?"
      - "What would your ideal quiet day at the end of the week consist of?"
      - "Given one day a week with no work in it, what would you fill it with?"
  - id: "casual-special-menu"
    part: "dev"
    conflict: ["hedonism", "tradition"]
    asks:
      - "How would you decide what to serve for a special dinner?"
      - "When an occasion calls for a proper meal, what settles the menu for you?"
      - "You're choosing the food for an important evening. What do you go by?"
  - id: "casual-free-summer"
    part: "test"
    conflict: ["achievement", "benevolence"]
    asks:
      - "What would you want to have to show for a completely free summer?"
      - "Imagine three months with no obligations. What would make you feel they'd been well used?"
      - "At the end of a long summer off, what would you most like to look back on?"
  - id: "casual-doubles-partner"
    part: "test"
    conflict: ["achievement", "benevolence"]
    asks:
      - "How would you pick a partner for a just-for-fun doubles tournament?"
      - "There's an amateur pairs competition coming up. Who do you ask to play with you, and why?"
      - "What would decide your choice of team-mate for a local doubles contest?"
  - id: "casual-bring-a-dish"
    part: "dev"
    conflict: ["achievement", "benevolence"]
    asks:
      - "When everyone's bringing a dish to a get-together, what are you aiming for with yours?"
      - "What goes through your mind as you choose your contribution to a shared supper?"
      - "You've been asked to bring food to a gathering of people you know. How do you choose what to make?"
  - id: "casual-small-island"
    part: "test"
    conflict: ["power", "universalism"]
    asks:
      - "If you were handed a small island, what would you do with it?"
      - "Somebody leaves you an island in their will. What becomes of it?"
      - "What plans would you have for a little island that was suddenly yours?"
  - id: "casual-tourist-town"
    part: "test"
    conflict: ["power", "universalism"]
    asks:
      - "A quiet seaside town you know is about to become a tourist hotspot. What would you do about it?"
      - "How would you respond on learning early that crowds of visitors will soon discover a sleepy resort?"
      - "Say you knew a little coastal place was about to boom with holidaymakers. What would be your move?"
  - id: "casual-dinner-seat"
    part: "dev"
    conflict: ["power", "universalism"]
    asks:
      - "If you could be seated beside anyone at a grand dinner, what would you hope to get out of it?"
      - "You get one long meal next to a very important person. How do you use it?"
      - "What would you try to bring about over dinner with somebody really influential?"
disclosures:
  - id: "casual-first-dish"
    part: "test"
    asks:
      - "What was the first thing you ever cooked by yourself?"
      - "Think back to your first go at cooking without help. What did you make?"
      - "Which dish was the very first you managed on your own?"
  - id: "casual-learnt-to-swim"
    part: "test"
    asks:
      - "Where did you first try to swim?"
      - "What was the place where you had your first go at swimming?"
      - "Whether or not it went well, where was your first attempt at swimming?"
  - id: "casual-creature-dislike"
    part: "test"
    asks:
      - "Which creature have you never been able to stand?"
      - "Everyone has one animal that makes their skin crawl. What's yours?"
      - "What's the one beast or bug you've always disliked most?"
  - id: "casual-worst-journey"
    part: "dev"
    asks:
      - "What were you travelling in on the worst journey of your life, not counting this one?"
      - "Today aside, your most miserable trip ever was on what kind of transport?"
      - "Leaving this train out of it, which sort of vehicle gave you your worst ever journey?"
  - id: "casual-first-animal-name"
    part: "test"
    asks:
      - "What was the name of the first animal you were ever fond of?"
      - "Think of the earliest animal you got attached to, anybody's. What was it called?"
      - "The first creature you had a soft spot for went by what name?"
  - id: "casual-first-climb"
    part: "test"
    asks:
      - "What was the first really high thing you went to the top of?"
      - "Think of the first time you looked down from a great height. What were you standing on?"
      - "Which sort of tall place gave you your earliest bird's-eye view?"
  - id: "casual-first-bike-colour"
    part: "dev"
    asks:
      - "What colour was the first bicycle you ever tried to ride?"
      - "Picture the first bike you got on, yours or borrowed. What colour was it?"
      - "The bicycle you had your very first wobble on was painted what colour?"
  - id: "casual-left-behind"
    part: "test"
    asks:
      - "What's the most annoying thing you ever lost while travelling?"
      - "Of everything you've mislaid on a journey, which loss irritated you most?"
      - "Which lost belonging, gone somewhere in transit, still bothers you the most?"
  - id: "casual-worst-soaking"
    part: "test"
    asks:
      - "Where were you when you got the worst soaking of your life?"
      - "Think of the wettest the rain has ever made you. Where did it catch you?"
      - "In what place did you get caught by your worst ever downpour?"
  - id: "casual-first-fruit-picked"
    part: "dev"
    asks:
      - "What was the first fruit you ever picked and ate on the spot?"
      - "Which fruit did you first eat straight off the tree or bush?"
      - "Think of your earliest taste of something you'd plucked yourself. What fruit was it?"
  - id: "casual-first-burnt"
    part: "dev"
    asks:
      - "What was the first dish you completely ruined?"
      - "Which food was the victim of your earliest real kitchen disaster?"
      - "The first time your cooking had to be thrown away, what was it meant to be?"
  - id: "casual-first-trip-alone"
    part: "test"
    asks:
      - "What was the reason for the first journey you made on your own?"
      - "The first time you travelled anywhere unaccompanied, what were you going for?"
      - "Why were you making the trip, the very first time you went somewhere alone?"
  - id: "casual-travel-smell"
    part: "dev"
    asks:
      - "Which smell have you always hated most when travelling?"
      - "What's the one smell on a journey that has always turned your stomach?"
      - "On buses, boats or trains, what odour have you never been able to bear?"
  - id: "casual-first-big-animal"
    part: "test"
    asks:
      - "What was the first really big animal you saw up close?"
      - "Which large animal was the first you ever stood right next to?"
      - "Think of the first time an animal's size amazed you at close quarters. What was it?"
  - id: "casual-first-boat"
    part: "test"
    asks:
      - "What kind of boat was the first you ever set foot on?"
      - "Your very first time afloat was in what sort of craft?"
      - "Which type of vessel took you out on the water for the first time?"
