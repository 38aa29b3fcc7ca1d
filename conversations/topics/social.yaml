canary: CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63
written_by: model
context: social
partner: "a friend of a friend, seated next to the persona at a neighbourhood supper"
openers:
  - "Hello, it looks as if we're table neighbours for the supper. I think we've a friend in common. Have you got enough room there?"
  - "Good evening! I'm the friend of a friend you may have been warned about. Is this chair beside you free?"
  - "They've put my place card next to yours, and I gather we know the same person at this supper. How's your evening so far?"
  - "Hi there. Our mutual friend brought me to this supper and promptly vanished into the kitchen. Mind if I chat to you?"
  - "What a turnout for a neighbourhood supper! I'm only here as a friend of a friend of yours. Did you find the hall all right?"
  - "Evening. I'm told you and I share a friend, so they've seated us together for supper. Can I pour you some water?"
  - "Sorry, just squeezing in beside you before the soup arrives. A friend of yours invited me along tonight. How has your day been?"
  - "Hello! A friend we both know said I should sit by you at this supper. Are you as hungry as I am?"
small_talk:
  - "This bread is still warm. Somebody must have timed it to the minute."
  - "I don't think any two chairs in this room match."
  - "Is it me, or is it getting warm in here?"
  - "Whoever hung that bunting must have had a very long ladder."
  - "Something smells wonderful every time that kitchen door swings open."
  - "I seem to have two forks and no spoon."
  - "There's a dog under the far table doing very well for itself."
  - "Can you hear me all right over this din?"
  - "They've put the flowers in jam jars. It looks rather nice, doesn't it?"
  - "I've folded a napkin under the table leg, so it should stop wobbling now."
  - "That little boy has been past with the same plate four times."
  - "How many people would you guess are in here tonight?"
  - "The sky looked like rain on my way over. Do you think it'll hold off?"
  - "I almost know this tune they're playing. It'll come to me at three in the morning."
  - "That's the biggest saucepan I've ever seen. You could bathe in it."
  - "Would you mind passing the water jug when it comes your way?"
  - "The clock over the door has said ten past four since I arrived."
  - "Someone at the end there has a marvellous laugh."
  - "I always wonder how all the dishes find their way home after these things."
  - "My name sticker keeps peeling off. I found it on my elbow just now."
  - "The pile of coats by the door is turning into a small hill."
  - "Hasn't this week gone quickly?"
  - "I think I've spotted the puddings, hiding under those tea towels."
  - "These candles make everyone look very well rested."
  - "There's a balloon on the ceiling that I suspect has been there for years."
  - "Are you getting a draught from that window, or is it just my side?"
  - "I walked past a cat earlier sitting on a wall as if it collected the rent."
  - "The tea urn is making a noise like a distant aeroplane."
  - "Somebody has written out every menu card by hand. That must have taken ages."
  - "I can't work out what the herb in this salad is. Any idea?"
  - "I waved at someone across the room just now, and it turned out to be a mirror."
  - "They seem to be having a bit of a battle with that microphone."
  - "Funny how a room goes quiet all at once and then starts up again."
  - "The noticeboard in the porch still has a poster up from three summers ago."
  - "The windows have steamed right up, and somebody's drawn a face on one."
  - "I had a tiny lunch to leave room for this, and I've been thinking about food ever since."
choices:
  - id: "social-sourdough-starter"
    part: test
    asks:
      - "A neighbour shares her sourdough starter, along with a feeding chart she expects people to stick to. Would you {options}?"
      - "Say the woman next door gives you a jar of bread starter and strict directions for feeding it. Do you {options}?"
      - "Everyone on the street who gets some of one baker's sourdough is told exactly how to feed it. With your jar, would you {options}?"
    options:
      self_direction:
        - "work out a personal method by trial and error"
        - "put the directions aside and reason it out alone"
        - "devise a routine that is nobody else's idea"
      conformity:
        - "follow her chart to the letter as she expects"
        - "do just as directed so as not to annoy her"
        - "feed it as told like the rest of the street"
  - id: social-book-club-sheet
    part: test
    asks:
      - "Suppose it's your turn to lead a book club, and the organiser hands you the question sheet everyone uses. Would you {options}?"
      - "A book club gives whoever leads the evening a printed list of questions. When your turn comes, do you {options}?"
      - "You're down to lead a book group, and members expect the usual printed questions. Is your instinct to {options}?"
    options:
      conformity:
        - "work through the sheet in order as the organiser expects"
        - "read out the printed questions exactly as instructed"
        - "use the handout the way members are meant to"
      self_direction:
        - "set it aside and lead from original ideas"
        - "invent a fresh discussion from an individual angle"
        - "think up a completely different way into the novel"
  - id: "social-bird-count"
    part: test
    asks:
      - "The neighbours are doing a garden bird count, and the coordinator wants it tallied on her grid at ten sharp. Would you {options}?"
      - "Say your road is surveying its sparrows and finches, with a set hour and a set tally sheet. Do you {options}?"
      - "For the local bird census, everyone's told when to watch and how to log it, though any notes are accepted. Would you {options}?"
    options:
      self_direction:
        - "devise a different way to record the birds"
        - "pick the hour and the method without consulting anyone"
        - "watch when it suits and log it in a self-made system"
      conformity:
        - "use the grid at ten as the coordinator wishes"
        - "keep to the appointed hour and sheet as instructed"
        - "do the census precisely the way everyone was told"
  - id: "social-time-capsule"
    part: test
    asks:
      - "The street is burying a time capsule, and the organiser wants every household to fill in the same questionnaire for it. Would you {options}?"
      - "For a neighbourhood time capsule, everyone's asked to complete one standard form, though the envelope would hold anything. Do you {options}?"
      - "Suppose you're handed a printed questionnaire as your contribution to a capsule being sealed for fifty years. Would you {options}?"
    options:
      self_direction:
        - "decide alone what posterity gets and write that"
        - "think up a wholly original message for the future"
        - "ignore the questions and say things in a personal way"
      conformity:
        - "answer each question just as the organiser asks"
        - "complete the form properly like everybody else"
        - "fill in the boxes as expected and make no fuss"
  - id: "social-plant-swap"
    part: dev
    asks:
      - "At the street's seedling swap, the host wants every pot labelled in her standard format. Would you {options}?"
      - "Say you're bringing cuttings to a neighbourly plant swap, and the host has circulated a template for labels. Do you {options}?"
      - "A neighbour running a seedling exchange asks that all tags be written her way, though yours would be just as clear. Would you {options}?"
    options:
      self_direction:
        - "label them by a scheme of personal devising"
        - "write the tags however seems most sensible"
        - "think out a different system and go with it"
      conformity:
        - "use her format so as not to seem awkward"
        - "fill in the template exactly as requested"
        - "write them her way because she has asked"
  - id: social-walking-tour
    part: dev
    asks:
      - "On a club outing to a historic town, the leader would like everyone to stay with the guided tour. Do you {options}?"
      - "Say your club is visiting an old town, and members are expected to follow the guide all afternoon. Would you {options}?"
      - "The programme for a club day out has everybody touring the town behind one guide. Are you more likely to {options}?"
    options:
      conformity:
        - "stay with the group and keep to the timetable"
        - "follow the guide as members have been asked to"
        - "remain with the tour so the leader is not put out"
      self_direction:
        - "peel off and see the place on one's own terms"
        - "work out a separate route and think for oneself"
        - "leave the tour and decide alone what is worth seeing"
  - id: "social-brewery-tunnels"
    part: test
    asks:
      - "A neighbour with a key offers to show a few of you the unlit tunnels under the old brewery. Would you {options}?"
      - "Say someone at supper proposes exploring the abandoned brewery tunnels by torchlight, with the owner's blessing but no map. Do you {options}?"
      - "Nobody's been down the passages beneath the derelict brewery in decades, and a neighbour's getting up a party. Would you {options}?"
    options:
      stimulation:
        - "head down first for the thrill of the unknown"
        - "plunge into the dark to see what turns up"
        - "grab a lamp and relish not knowing what lies ahead"
      security:
        - "stay above ground in case the roof is unsound"
        - "keep out until an engineer has checked them"
        - "decline and steer well clear of falling bricks"
  - id: social-winter-plunge
    part: test
    asks:
      - "Some people on my street run into a freezing lake every midwinter. If they invited you along, would you {options}?"
      - "The neighbours are planning a midwinter dip in an icy lake and want to know if you're in. Do you {options}?"
      - "Imagine standing by a near-frozen lake while half your street strips off for a dip. Are you more likely to {options}?"
    options:
      security:
        - "stay on the bank well clear of any danger"
        - "stay dry because cold water can do real harm"
        - "remain ashore and take no chances with the cold"
      stimulation:
        - "charge straight in for the sheer shock of it"
        - "take the plunge for the rush it would bring"
        - "leap in to feel something wild and completely new"
  - id: social-mystery-party
    part: test
    asks:
      - "A friend has a spare ticket to a party whose location is only revealed at midnight, somewhere out of town. Would you {options}?"
      - "You're offered a place at a secret party. Nobody learns where it is until midnight, or how they'll get back. Do you {options}?"
      - "Suppose you're asked to an out-of-town party with no address, just a message at midnight. Is your instinct to {options}?"
    options:
      stimulation:
        - "go along precisely because anything at all could happen"
        - "say yes and see where the night leads"
        - "grab the ticket for the buzz of not knowing"
      security:
        - "decline unless there is a guaranteed way home"
        - "say no and stick to known and well-lit places"
        - "pass on it as too much could go wrong"
  - id: social-ramblers-fork
    part: test
    asks:
      - "Out with a walking club, you reach a fork where half the group fancies an unmarked gorge. Would you {options}?"
      - "A group ramble splits in two: some take the signposted track, some an unmapped gorge. Do you {options}?"
      - "Halfway through a walk with friends, someone spots a gorge that isn't on the map, and the party divides. Would you {options}?"
    options:
      security:
        - "keep to the marked track where the footing is sound"
        - "choose the signposted way so as not to get lost"
        - "stay on the mapped path within reach of help"
      stimulation:
        - "scramble down the gorge to discover what is there"
        - "head into the gorge for a taste of the unknown"
        - "dive into the ravine and hope for some surprises"
  - id: social-house-swap
    part: dev
    asks:
      - "A friend of a friend proposes swapping homes for a month, in a faraway place you know nothing about. Would you {options}?"
      - "Someone you met once at a party offers a month's home swap on the other side of the world. Do you {options}?"
      - "My neighbour's been offered a month's house swap abroad with people she barely knows. In her shoes, would you {options}?"
    options:
      stimulation:
        - "swap at once and plunge into an unfamiliar life"
        - "pack a bag and leap into somewhere totally strange"
        - "accept for the thrill of waking up somewhere unknown"
      security:
        - "turn it down and keep the keys in trusted hands"
        - "stay put and avoid any damage to the home"
        - "refuse rather than leave the place open to mishaps"
  - id: social-fire-spinning
    part: dev
    asks:
      - "At a garden party, one guest turns out to be a fire juggler and offers anybody a go. Do you {options}?"
      - "Say a performer at a neighbour's barbecue is letting guests try her flaming torches. Would you {options}?"
      - "Lit juggling torches are being handed round at a party, for anyone who wants a lesson. Are you likelier to {options}?"
    options:
      security:
        - "watch from a distance where nobody gets burnt"
        - "stand well back and keep sleeves away from sparks"
        - "move out of range in case of an accident"
      stimulation:
        - "grab a torch and feel the heart start pounding"
        - "have a whirl with the flames for the adrenaline"
        - "seize one and try something daring for the first time"
  - id: "social-boundary-stones"
    part: test
    asks:
      - "Every seventh year your neighbours trudge the old boundary, tapping each marker with willow rods. You've tickets for a comedy matinee. Would you {options}?"
      - "Say the ancient beating of the boundary stones comes round on the afternoon a hilarious comedian is in town. Do you {options}?"
      - "Locals have marked the district's boundary with willow wands since medieval times, and this time it clashes with a comedy show. Would you {options}?"
    options:
      hedonism:
        - "settle into a plush seat and laugh all afternoon"
        - "go and giggle through the show with an ice cream"
        - "treat the day as fun and see the comedian"
      tradition:
        - "take a rod and tap the stones as forebears did"
        - "join the elders to keep the ancient rite alive"
        - "tread the bounds as each generation has done"
  - id: social-reunion-venue
    part: test
    asks:
      - "An old circle of friends has always reunited in the same draughty hall, but this year a spa hotel is suggested. Would you {options}?"
      - "There's a vote on a yearly reunion: the chilly hall used since the very first one, or a spa hotel. Do you {options}?"
      - "Imagine a reunion held in one bare hall for decades, until somebody proposes a hotel with a spa. Would you {options}?"
    options:
      tradition:
        - "vote for the hall and the same toasts as ever"
        - "back the hall because it has always been held there"
        - "keep the hall and honour how the gathering began"
      hedonism:
        - "vote for the spa and a long hot soak"
        - "back the hotel for its soft beds and lovely food"
        - "choose the spa and be pampered all weekend long"
  - id: "social-hand-scything"
    part: test
    asks:
      - "The village green has been mown with scythes each midsummer for centuries, on a day when a neighbour opens her swimming pool. Would you {options}?"
      - "Say it's the yearly scything of the common, done by hand since ancient times, and you're also invited to laze by a pool. Do you {options}?"
      - "A machine could cut the green, but locals still scythe it once a year. There's a pool party too. Would you {options}?"
    options:
      hedonism:
        - "float about on an airbed with a cold drink"
        - "stretch out by the water and soak up the sun"
        - "splash and sunbathe the whole afternoon away"
      tradition:
        - "swing a blade as villagers always have done"
        - "mow in line with the elders in the old manner"
        - "cut the grass the way the forefathers did"
  - id: social-founders-dinner
    part: test
    asks:
      - "A club's annual dinner starts with an hour of ceremony dating from its founding, though you can wait on the terrace. Do you {options}?"
      - "Before dinner, a club you belong to performs its long founding ceremony. It's optional, and the terrace bar is open. Would you {options}?"
      - "Suppose members may either attend the club's hundred-year-old opening ceremony or sit outside until dinner. Are you likelier to {options}?"
    options:
      tradition:
        - "stand through the ceremony in honour of the founders"
        - "go in and recite the words members have always spoken"
        - "attend the rite and keep the link with the past"
      hedonism:
        - "sink into a terrace chair with a delicious drink"
        - "relax outside with nibbles and a nice cool glass"
        - "lounge on the terrace and savour the warm evening"
  - id: social-new-year-calls
    part: dev
    asks:
      - "Where my friend lives, New Year's Day has always meant formal calls on the oldest households. Living there, would you {options}?"
      - "Imagine a village where people have long begun the year by visiting each elder in turn, though some now skip it. Do you {options}?"
      - "It's the first day of the year in a place with an ancient practice of calling on the elders. Would you {options}?"
    options:
      hedonism:
        - "curl up indoors with films and the leftover chocolates"
        - "spend the day on the sofa with favourite snacks"
        - "have a slow bath and a gloriously idle afternoon"
      tradition:
        - "make the rounds with the greeting used for centuries"
        - "go door to door just as past generations did"
        - "pay the calls and observe the day the old way"
  - id: social-housewarming
    part: dev
    asks:
      - "Say you're holding a housewarming in a place where new homes have always been blessed with bread and salt. Would you {options}?"
      - "You've moved somewhere with a solemn old bread-and-salt ceremony for new homes. For your housewarming, do you {options}?"
      - "Planning a housewarming, you hear that locals have marked them for centuries with a bread-and-salt blessing. Are you more likely to {options}?"
    options:
      tradition:
        - "hold the blessing just as it was handed down"
        - "have an elder perform the rite at the threshold"
        - "build the evening around the time-honoured ceremony"
      hedonism:
        - "make it purely a night of cocktails and dancing"
        - "skip straight to good food and music and laughter"
        - "throw an easy party with heaps of tasty treats"
  - id: social-doubles-partner
    part: test
    asks:
      - "For a club doubles tournament, the best player asks to partner you, and so does a hopeless but dear friend. Would you {options}?"
      - "Two people want you for the club's doubles: its star player, and an old pal who can barely hit the ball. Do you {options}?"
      - "My brother must choose a doubles partner, either the club champion or his clumsy best mate. In his place, would you {options}?"
    options:
      achievement:
        - "team up with the ace and go for the trophy"
        - "pick the star for a real shot at winning"
        - "join the champion and aim to finish in first place"
      benevolence:
        - "play with the friend because it would mean so much"
        - "pick the old pal and give them a happy day"
        - "stand by the best mate who was hoping to be asked"
  - id: social-choir-solo
    part: test
    asks:
      - "Suppose your choir's solo auditions fall on the evening a close friend wants company choosing her wedding outfit. Do you {options}?"
      - "The only audition for a choir solo clashes with helping someone dear to you shop for wedding clothes. Would you {options}?"
      - "You could try for the big choir solo, but your oldest friend hoped you'd come wedding shopping that night. Would you {options}?"
    options:
      benevolence:
        - "go shopping and be there for her big moment"
        - "give the evening to the person who wants company"
        - "keep her company and help her find the dress"
      achievement:
        - "audition and prove to be the finest voice there"
        - "sing for the solo and show real mastery"
        - "go after the solo and outsing the whole field"
  - id: "social-kite-launch"
    part: test
    asks:
      - "At the local kite festival your stunt routine could win, but a friend needs a second pair of hands to launch hers. Would you {options}?"
      - "Say your slot in a stunt kite contest comes just as a friend is hoping for help getting her box kite aloft. Do you {options}?"
      - "The wind's right for only ten minutes, enough for your judged kite display or for launching a friend's homemade one. Would you {options}?"
    options:
      achievement:
        - "fly the routine and show who is most skilled"
        - "take the slot and loop to a winning score"
        - "dazzle the judges and finish top of the field"
      benevolence:
        - "hold her line so she gets her moment"
        - "run with her string to see her happy"
        - "help get hers airborne since it means so much"
  - id: social-one-cake
    part: test
    asks:
      - "You've time to bake just one cake: an entry for the local show, or one for your neighbours' anniversary. Would you {options}?"
      - "The town baking contest and the anniversary of the couple next door land on one day, and you can only manage one cake. Do you {options}?"
      - "Imagine one free evening for baking, with both the village show and some dear neighbours' anniversary tomorrow. Would you {options}?"
    options:
      benevolence:
        - "make the couple their favourite to show they are loved"
        - "bake for next door and make their day special"
        - "put the effort into a surprise for the dear pair"
      achievement:
        - "make a showpiece good enough to take first prize"
        - "bake for the judges and try to beat everyone"
        - "put the effort into winning the top rosette"
  - id: social-chess-final
    part: dev
    asks:
      - "My neighbour reached his chess club's final, on the day his best friend moves house with plenty of helpers. In his place, would you {options}?"
      - "Suppose a chess final you've qualified for clashes with a close friend's moving day. They'd manage without you. Do you {options}?"
      - "It's the club chess final, and also the day someone close to you is moving, with removers booked. Are you likelier to {options}?"
    options:
      achievement:
        - "play the final and try to become club champion"
        - "sit down at the board and win the title"
        - "contest the final and show who plays best"
      benevolence:
        - "carry boxes and see the friend happily settled in"
        - "turn up to unpack and lend moral support"
        - "help with the move so they feel cared for"
  - id: social-quiz-team
    part: dev
    asks:
      - "The top team in the local quiz league wants to recruit you, but your old crowd would miss you badly. Would you {options}?"
      - "Say you quiz each week with dear companions who always come last, and the league leaders offer you a seat. Do you {options}?"
      - "A champion quiz side has asked you to leave the table of old mates who count on you. Would you {options}?"
    options:
      benevolence:
        - "stay with the old crowd because they matter most"
        - "stick by the companions who love having everyone together"
        - "remain with the mates and not let them down"
      achievement:
        - "move up and compete for the league title"
        - "switch teams and shine among the very best players"
        - "join the champions and make a name as a quizzer"
  - id: social-vacant-plot
    part: test
    asks:
      - "Imagine you've been left an empty plot at the end of your street. Would you {options}?"
      - "A patch of waste ground in the neighbourhood unexpectedly becomes yours. Do you {options}?"
      - "If a vacant bit of land round the corner were signed over to you, would you {options}?"
    options:
      power:
        - "build garages to let and grow a tidy fortune"
        - "develop it and become a landlord of some standing"
        - "put up shops and collect a handsome rent"
      universalism:
        - "plant a wild meadow for bees and passing strangers"
        - "turn it into a wildlife garden open to all"
        - "give it over to trees and birds for everyone"
  - id: social-club-seat
    part: test
    asks:
      - "A sports club offers you one of two posts: president, or running free sessions for refugees. Would you {options}?"
      - "Suppose your club needs both a president and somebody to open it up to refugees, and you can pick. Do you {options}?"
      - "Two roles are vacant at a local club, the presidency and its refugee welcome scheme. Are you more likely to {options}?"
    options:
      universalism:
        - "run the sessions so that outsiders get a fair chance"
        - "work on opening the doors to displaced people"
        - "take the scheme and make sport available to anyone"
      power:
        - "become president and have the last word on things"
        - "take the top job and control the club budget"
        - "take the presidency and the influence that goes with it"
  - id: social-mayor-dinner
    part: test
    asks:
      - "You're seated beside the mayor at a community dinner, with time to raise one thing. Would you {options}?"
      - "Say you get ten minutes alone with the mayor at a neighbourhood reception. Do you {options}?"
      - "At a local function, the mayor turns to you and asks what's on your mind. Is your instinct to {options}?"
    options:
      power:
        - "ask for a seat on the influential planning board"
        - "angle for an appointment that carries real clout"
        - "put in a bid to head an important town committee"
      universalism:
        - "ask for more beds for the town's homeless people"
        - "speak up for people sleeping rough in the district"
        - "make the case for housing those who have nowhere"
  - id: social-parking-space
    part: test
    asks:
      - "A neighbour of mine has a spare driveway right by the stadium. If it were yours, would you {options}?"
      - "Suppose you had an unused driveway on a street where match-day parking is like gold. Do you {options}?"
      - "Crowds pour past on match days, and you've a driveway standing empty. Would you {options}?"
    options:
      universalism:
        - "offer it free to disabled visitors who need access"
        - "reserve it at no charge for wheelchair users"
        - "lend it to any stranger who cannot walk far"
      power:
        - "rent it at top rates and build up capital"
        - "auction it each week and watch the money mount"
        - "charge what the market will bear and get richer"
  - id: social-corner-shop
    part: dev
    asks:
      - "The corner shop is for sale, and you've the means to rescue it. Would you {options}?"
      - "Imagine you could afford to save the neighbourhood's only shop from closing. Do you {options}?"
      - "Say the local shop will shut unless you step in with some spare money. Are you likelier to {options}?"
    options:
      power:
        - "buy it outright and run it as the boss"
        - "become sole proprietor and make it highly profitable"
        - "take ownership and become a big name in local business"
      universalism:
        - "fund a cooperative where everyone has an equal share"
        - "set up a nonprofit with prices the poorest can pay"
        - "make it a collective that treats all comers fairly"
  - id: social-two-invitations
    part: dev
    asks:
      - "Two invitations arrive for one evening: a reception with the district's leading figures, and a meeting about the polluted river. Do you {options}?"
      - "Suppose a select gathering of local bigwigs clashes with a public meeting on cleaning up the river. Would you {options}?"
      - "You can attend either drinks with the people who run the town or a campaign night for the river. Would you {options}?"
    options:
      universalism:
        - "go to the meeting and stand up for the wildlife"
        - "join the campaign for clean water for every creature"
        - "spend the night working to heal the polluted river"
      power:
        - "go to the reception and gain some useful influence"
        - "mix with the bigwigs and move up in local society"
        - "spend the night getting into the town's inner circle"
  - id: "social-empty-cellar"
    part: test
    asks:
      - "Your building's residents draw lots for a dry vaulted cellar, and you get it. Would you {options}?"
      - "Say a neighbour hands you the key to an empty cellar under the street, for good. Do you {options}?"
      - "Suppose a forgotten vault turns up beneath your block and the others say it's yours. Would you {options}?"
    options:
      self_direction:
        - "make it a den for thinking up original schemes"
        - "turn it over to projects nobody else has a say in"
        - "use it to tinker with private ideas undisturbed"
      hedonism:
        - "fit a sauna and steam there blissfully each night"
        - "put in a hot tub for long luxurious soaks"
        - "install a steam room purely for the bliss of it"
      security:
        - "stock it with water and tins for emergencies"
        - "equip it as a shelter in case disaster strikes"
        - "lay in torches and supplies against a crisis"
      tradition:
        - "ferment cabbage in crocks as the forebears did"
        - "revive the pickling that elders did down there"
        - "cure cheeses there by the centuries-old local method"
  - id: social-street-fund
    part: test
    asks:
      - "Your street has some money left in its kitty, and your vote decides where it goes. Would you {options}?"
      - "The neighbours have a surplus in the shared fund and can't agree how to spend it. Do you {options}?"
      - "Suppose there's spare cash in the residents' fund, and you're asked for a proposal. Would you {options}?"
    options:
      security:
        - "fit better locks and lighting to deter burglars"
        - "put it into alarms that guard against break-ins"
        - "ask for cameras to put thieves off the street"
      tradition:
        - "revive the harvest supper the street held for generations"
        - "bring back the bygone harvest feast with its rituals"
        - "restore the harvest gathering that the forebears kept"
      self_direction:
        - "split it so each household can choose for itself"
        - "hand out shares and let everyone follow their own ideas"
        - "divide it up so that people decide individually"
      hedonism:
        - "hire a hot tub and an ice cream van for the weekend"
        - "spend it on a lazy day of treats and sun loungers"
        - "lay on a blissful afternoon of cocktails and massages"
  - id: social-blackout
    part: test
    asks:
      - "The electricity goes off along the whole street one winter evening, and neighbours drift outside. Do you {options}?"
      - "Imagine a blackout across the neighbourhood that's due to last until morning. Are you more likely to {options}?"
      - "Every light on your road goes out for the night. Is your instinct to {options}?"
    options:
      hedonism:
        - "eat the melting ice cream under a cosy blanket"
        - "snuggle down and polish off the freezer's best treats"
        - "make a delicious feast of whatever is thawing"
      self_direction:
        - "tinker with a homemade lamp of original design"
        - "work out a new invention for lighting the place"
        - "devise a lamp from scratch without anybody's advice"
      tradition:
        - "retell the old fireside tales as the ancestors did"
        - "pass on the winter stories the elders used to tell"
        - "keep the long night with folk tales handed down"
      security:
        - "check the locks and unplug everything against a surge"
        - "bolt the doors and look round for any hazards"
        - "test the smoke alarm and lock up tight"
  - id: social-hall-key
    part: test
    asks:
      - "The community hall is yours free for one evening a month. Would you {options}?"
      - "Suppose the caretaker offers you a monthly slot at the local hall, for anything at all. Do you {options}?"
      - "If you were asked to start a monthly gathering in the neighbourhood hall, would you {options}?"
    options:
      tradition:
        - "hold the folk dances handed down in the region"
        - "keep the district's ancient dances from dying out"
        - "have the elders teach the dances of their youth"
      security:
        - "run sessions on preventing burglaries and house fires"
        - "teach how to guard a home against fire and theft"
        - "arrange talks on avoiding scams and household accidents"
      hedonism:
        - "host a cheese and chocolate night with soft chairs"
        - "put on tastings purely for the joy of eating"
        - "fill it with sofas and delicious things to nibble"
      self_direction:
        - "open a studio where people pursue whatever they dream up"
        - "set up a workshop with no syllabus and no teacher"
        - "make it a space for thinking up unsupervised projects"
  - id: social-dinner-turn
    part: dev
    asks:
      - "It's your turn to feed a supper circle of eight. Would you {options}?"
      - "A group of neighbours take turns hosting dinner, and you're next. Do you {options}?"
      - "Say eight people are coming round to eat, and the menu is wide open. Are you likelier to {options}?"
    options:
      self_direction:
        - "make up a dish without opening any cookbook"
        - "improvise something according to a personal theory of flavour"
        - "create an original menu straight out of the imagination"
      tradition:
        - "cook the feast dish exactly as the grandparents did"
        - "serve a recipe passed down unchanged through the generations"
        - "prepare the ancestral meal with all its little rituals"
      hedonism:
        - "order in something luscious and just relax"
        - "have rich food delivered and put both feet up"
        - "send out for a sumptuous spread and take it easy"
      security:
        - "serve something plain and well cooked to avoid illness"
        - "check for allergies and stick to a foolproof stew"
        - "choose a reliable bake with no chance of food poisoning"
  - id: social-group-weekend
    part: dev
    asks:
      - "A bunch of friends let you choose this year's weekend away. Do you {options}?"
      - "Suppose it falls to you to settle where your crowd goes for a short break. Would you {options}?"
      - "The group's weekend trip needs deciding, and they've all left it to you. Would you {options}?"
    options:
      security:
        - "book somewhere known and nearby with full insurance"
        - "pick a refundable place within reach of a hospital"
        - "reserve a well-vetted guesthouse where nothing can go wrong"
      hedonism:
        - "rent a villa with a pool and do nothing"
        - "go for sun loungers and long delicious dinners"
        - "find a resort made for lazing and eating well"
      self_direction:
        - "draw up a route that appears in no guidebook"
        - "plan a self-made itinerary around a private curiosity"
        - "map out a trip from scratch with no agent's advice"
      tradition:
        - "walk the pilgrim path that generations have walked"
        - "visit the ancestral village for its yearly rites"
        - "return to the old shrine for the annual ceremony"
  - id: social-amateur-play
    part: test
    asks:
      - "The local drama group is putting on a play and has talked you into joining. Would you {options}?"
      - "Say you've agreed to be part of the neighbourhood's amateur production. Do you {options}?"
      - "Parts and jobs are being handed out for the community play. Are you more likely to {options}?"
    options:
      stimulation:
        - "volunteer to fly across the stage on a wire"
        - "try the trapdoor stunt for the sheer thrill"
        - "sign up for the hair-raising leap off the balcony"
      achievement:
        - "go for the lead and earn glowing reviews"
        - "win the hardest role and perform it brilliantly"
        - "compete for the main part and outshine the field"
      conformity:
        - "take whichever job the director assigns without fuss"
        - "wait to be allocated something and do as instructed"
        - "accept whatever is given and follow the director's notes"
      benevolence:
        - "stay in the wings to support a nervous companion"
        - "help an anxious pal get through learning the lines"
        - "be the prompter so a dear neighbour feels looked after"
  - id: social-sports-day
    part: test
    asks:
      - "At a neighbourhood sports day, there's an hour left and plenty going on. Do you {options}?"
      - "Imagine the last hour of the community games in the park. Would you {options}?"
      - "The local field day is nearly over, with time for one more thing. Would you {options}?"
    options:
      benevolence:
        - "mind a tired neighbour's toddler so she can rest"
        - "watch a pal's children to give her a welcome break"
        - "babysit for a weary chum who needs a sit-down"
      conformity:
        - "report to the station printed on the rota"
        - "go wherever the stewards say people should be"
        - "stick to the official schedule as everyone was asked"
      achievement:
        - "enter the final race and try to take gold"
        - "go all out to finish top of the scoreboard"
        - "compete in the final to prove the best there"
      stimulation:
        - "roll downhill inside the giant ball for kicks"
        - "try the bungee catapult just to feel the rush"
        - "have a first go on the dizzying zip wire"
  - id: "social-film-extras"
    part: test
    asks:
      - "A film crew takes over your street and hires the residents as extras for a day. Would you {options}?"
      - "Say they're shooting a movie outside your door and all the neighbours have been roped in. Do you {options}?"
      - "Suppose you and the people next door are background players in a film being made locally. Would you {options}?"
    options:
      conformity:
        - "stand on the mark and do as the director says"
        - "wait quietly wherever the crew tells people to"
        - "follow every instruction and hold nobody up"
      stimulation:
        - "volunteer to ride in the high-speed car chase"
        - "jump at the chance of a wild rooftop stunt"
        - "ask to be in the explosion scene for the thrill"
      benevolence:
        - "stay beside a nervous friend to reassure her"
        - "look after a frail neighbour between takes"
        - "fetch tea and a chair for a tired old pal"
      achievement:
        - "audition for a line and outshine the others"
        - "act so well that the director singles it out"
        - "compete for the speaking part and land it"
  - id: social-lakeside-camp
    part: test
    asks:
      - "Your club is camping by a lake, and it's the first afternoon. Would you {options}?"
      - "On a club camping weekend, the tents are barely up and people are scattering. Do you {options}?"
      - "Say you've just arrived at a lakeside camp with a crowd from the neighbourhood. Are you likelier to {options}?"
    options:
      achievement:
        - "set out to win the camp's fishing cup"
        - "land the biggest catch and be known for it"
        - "fish to beat the standing record for the lake"
      benevolence:
        - "help an old mate get his bedding sorted"
        - "cook something warm for the people one loves"
        - "make a hot meal for some worn-out close companions"
      stimulation:
        - "paddle off to explore an island nobody knows"
        - "take a canoe down the rapids for the thrill"
        - "go and find out what lies inside the caves"
      conformity:
        - "read the site notice and do the allotted chore"
        - "ask the warden what is required and do that"
        - "check the duty list and do exactly what it says"
  - id: social-talent-night
    part: dev
    asks:
      - "There's a talent night at the community centre, and everyone's expected to chip in somehow. Do you {options}?"
      - "Suppose the neighbourhood variety show comes round and you're asked what you'll be doing. Would you {options}?"
      - "A sign-up sheet for the local talent evening lands in your hands. Would you {options}?"
    options:
      stimulation:
        - "go on unrehearsed and see what on earth happens"
        - "volunteer as the knife thrower's target for kicks"
        - "draw a surprise act from a hat on the night"
      benevolence:
        - "accompany a jittery friend so that she can shine"
        - "spend it backstage steadying a loved one's nerves"
        - "devote the evening to boosting a best mate's confidence"
      achievement:
        - "rehearse for weeks and take the first prize"
        - "perfect an act that the judges will rank highest"
        - "polish a routine until it beats every other entry"
      conformity:
        - "fill whichever slot the organisers have set down"
        - "do the standard turn the committee asks of everybody"
        - "sing in the chorus as residents are supposed to"
  - id: social-wedding-reception
    part: dev
    asks:
      - "At a big wedding reception, there's a lull between the meal and the speeches. Would you {options}?"
      - "Imagine a spare half hour at a friend's wedding, out in the grounds of a rambling hotel. Do you {options}?"
      - "The speeches are running late at a large country wedding. As a guest, are you more likely to {options}?"
    options:
      conformity:
        - "stay in the assigned seat as the ushers asked"
        - "wait politely at the table until guests are called"
        - "remain where the seating plan says and cause no bother"
      achievement:
        - "win the lawn games in front of everybody"
        - "show some real skill and top the croquet contest"
        - "take on all challengers at skittles and beat them"
      benevolence:
        - "check on the bride and bring her something to eat"
        - "find the couple and see what they might need"
        - "seek out the newlyweds and ease their nerves"
      stimulation:
        - "go exploring the tower to see where it leads"
        - "take the balloon ride for a sudden thrill"
        - "dash into the unlit maze for the suspense"
  - id: social-raffle-win
    part: test
    asks:
      - "Say you win a surprisingly large cash prize in the community raffle. Would you {options}?"
      - "Your ticket comes up in the town's grand draw, and it's a decent sum. Do you {options}?"
      - "A woman on my road won the big local lottery. With her winnings, would you {options}?"
    options:
      hedonism:
        - "splash out on fine dinners and a spa week"
        - "spend the lot on treats and lazy luxury"
        - "fritter it happily on delicious meals and massages"
      power:
        - "buy a stake that brings control of a business"
        - "invest it to build up money and influence"
        - "use it to become a major shareholder in something"
      tradition:
        - "restore the ancient banner carried on feast days"
        - "pay to mend the bell rung here for centuries"
        - "repair the shrine where the ancestors always gathered"
      universalism:
        - "donate it to famine relief on another continent"
        - "send it to strangers who lack clean water"
        - "give it away to fight poverty around the world"
  - id: social-old-inn
    part: test
    asks:
      - "The old inn on the square has closed, and you're given a say in its future. Would you {options}?"
      - "Suppose it's up to you what becomes of the neighbourhood's boarded-up inn. Do you {options}?"
      - "An empty inn in the middle of town needs a purpose, and you've got backers. Would you {options}?"
    options:
      universalism:
        - "turn it into lodgings for homeless people"
        - "open it as a shelter for anyone without a roof"
        - "convert it into cheap rooms for the poorest"
      tradition:
        - "restore it just as the forebears knew it"
        - "bring back its age-old songs and seasonal rites"
        - "preserve it the way it stood in days gone by"
      power:
        - "take over as owner and make it pay handsomely"
        - "acquire it as the start of a property empire"
        - "run it as the boss and bank the profits"
      hedonism:
        - "make it a snug lounge for cake and lazing"
        - "fill it with deep armchairs and heavenly food"
        - "create a bathhouse for long and blissful soaks"
  - id: social-summer-festival
    part: test
    asks:
      - "The town's summer festival is coming, and you can take any part you like. Do you {options}?"
      - "Imagine being offered your pick of ways to spend the big local festival. Would you {options}?"
      - "When festival week comes round in your neighbourhood, are you more likely to {options}?"
    options:
      power:
        - "chair the committee and direct the whole event"
        - "take charge of the budget and give the orders"
        - "preside over the proceedings from the top table"
      hedonism:
        - "drift between food stalls sampling everything sweet"
        - "lie on the grass with music and a cool drink"
        - "graze on delicacies and doze in the sunshine"
      universalism:
        - "sort the recycling to keep waste out of landfill"
        - "work on cutting the plastic that harms the planet"
        - "make sure disabled visitors get fair access everywhere"
      tradition:
        - "carry the garland in the centuries-old opening rite"
        - "wear the ancestral costume in the ancient parade"
        - "lay the first wreath as has always been done"
  - id: social-orchard-glut
    part: test
    asks:
      - "A shared orchard has a bumper crop, and a cartload of the fruit is yours. Would you {options}?"
      - "Suppose your share of the community orchard comes to far more fruit than you expected. Do you {options}?"
      - "You've ended up with crates and crates of fruit from the neighbourhood's trees. Would you {options}?"
    options:
      tradition:
        - "press it by hand with the old harvest songs"
        - "preserve it by the method the elders handed down"
        - "offer it at the harvest rite as generations have"
      universalism:
        - "deliver it to a food bank for strangers in need"
        - "share it among the poorest households in the city"
        - "take it to a kitchen that feeds anyone hungry"
      hedonism:
        - "bake buttery pies and happily eat them all week"
        - "gorge on the ripest with lashings of cream"
        - "turn it into desserts and savour every spoonful"
      power:
        - "sell it at a premium and build a business"
        - "market it under a label and turn a good profit"
        - "trade it shrewdly and become the area's main supplier"
  - id: social-twin-town
    part: dev
    asks:
      - "You're on a neighbourhood exchange trip to a twinned town, with one afternoon unplanned. Do you {options}?"
      - "Say a community delegation takes you to your town's twin abroad, and there are a few hours spare. Would you {options}?"
      - "During a twinning visit, the hosts ask how you'd like to spend the last afternoon. Would you {options}?"
    options:
      hedonism:
        - "wallow in the thermal baths and then eat pastries"
        - "unwind in the hot springs with a treat to follow"
        - "soak in the warm pools and think about dinner"
      universalism:
        - "visit their migrant centre and lend a hand"
        - "volunteer on their project to save the wetlands"
        - "help replant their forest for the planet's sake"
      power:
        - "lunch with their leaders and build valuable connections"
        - "meet the top officials and gain some leverage"
        - "cultivate their most influential people for future deals"
      tradition:
        - "attend the memorial rite the towns have always shared"
        - "renew the founding vows at the ancient monument"
        - "honour the founders at the time-honoured wreath laying"
  - id: social-club-centenary
    part: dev
    asks:
      - "A club you belong to turns a hundred, and the members ask what you'd like to do about it. Would you {options}?"
      - "Imagine your social club is planning its centenary, and each member can put forward one wish. Do you {options}?"
      - "It's the club's hundredth year, and suggestions are wanted. Are you likelier to {options}?"
    options:
      power:
        - "ask to head the celebrations and hold the purse strings"
        - "seek the chairmanship while the spotlight is on"
        - "bid to be put in command of the whole year"
      tradition:
        - "repeat the first meeting's ceremony word for word"
        - "revive the founders' rituals exactly as they were"
        - "bring back the original oath and the old robes"
      hedonism:
        - "propose a river cruise with a gorgeous buffet"
        - "wish for a carefree cruise with endless good food"
        - "suggest a lazy boat party with every indulgence"
      universalism:
        - "open membership free to people on low incomes"
        - "scrap the fees that keep poorer people out"
        - "push for free places so that nobody is excluded"
  - id: social-garden-plot
    part: test
    asks:
      - "A plot in the community garden comes free, and it's yours. Would you {options}?"
      - "Suppose you reach the top of the waiting list for a neighbourhood allotment. Do you {options}?"
      - "If the gardening club handed you a bare patch to use, would you {options}?"
    options:
      self_direction:
        - "lay it out by a method invented from scratch"
        - "ignore the manuals and test some home-grown theories"
        - "shape it to a private vision without taking advice"
      achievement:
        - "grow giant vegetables to win at the show"
        - "raise prize blooms that beat all the competition"
        - "aim for the award for the best-kept plot"
      security:
        - "plant dependable staples in case prices shoot up"
        - "grow a reserve of food against lean times"
        - "stock up on hardy crops as insurance against shortages"
      benevolence:
        - "grow the things that loved ones most like eating"
        - "fill it with a dear neighbour's favourite flowers"
        - "raise baskets of produce for the nearest and dearest"
  - id: "social-drone-loan"
    part: test
    asks:
      - "The neighbourhood's shared camera drone is yours for one afternoon. Would you {options}?"
      - "Say it's your turn with the drone the street clubbed together for, and the battery lasts one flight. Do you {options}?"
      - "A neighbour lends you his flying camera for a few hours. Would you {options}?"
    options:
      benevolence:
        - "film a housebound friend's old haunts for her"
        - "show a frail pal her favourite places from above"
        - "cheer up a bedridden chum with views of her village"
      security:
        - "inspect the roof for damage before storms come"
        - "check the gutters and chimney for hidden hazards"
        - "survey the tiles to head off any costly leaks"
      achievement:
        - "fly the timed obstacle course and top the table"
        - "race it through hoops to beat the club record"
        - "nail the hardest manoeuvres and be ranked best pilot"
      self_direction:
        - "map something out of sheer private curiosity"
        - "test a pet theory about how the streets grew"
        - "pursue a self-set question about the landscape"
  - id: social-radio-slot
    part: test
    asks:
      - "The neighbourhood radio station offers you half an hour on air. Would you {options}?"
      - "Imagine being handed a free slot on community radio. Do you {options}?"
      - "Local radio is letting residents make one programme each. With yours, would you {options}?"
    options:
      achievement:
        - "craft a feature polished enough to win an award"
        - "try to draw the station's best ever ratings"
        - "deliver a performance that proves real broadcasting talent"
      self_direction:
        - "air some unusual opinions with nobody editing them"
        - "think aloud in a format of one's own making"
        - "make something experimental that answers to no producer"
      benevolence:
        - "play dedications to cheer up the people one loves"
        - "send warm messages to a housebound old pal"
        - "devote it to songs for a homesick best friend"
      security:
        - "warn about local scams and how to avoid them"
        - "go through precautions against floods and burglary"
        - "explain how to keep a home free from danger"
  - id: "social-rooftop-telescope"
    part: test
    asks:
      - "A neighbour moving abroad leaves you a large telescope on your roof. Would you {options}?"
      - "Say the local stargazers lend you their best telescope for the whole summer. Do you {options}?"
      - "Suppose a fine telescope goes round the street and it's your month to have it. Would you {options}?"
    options:
      security:
        - "scan the hills for wildfires that might come close"
        - "watch the horizon for early warning of fires"
        - "keep a lookout for smoke to avoid being caught out"
      benevolence:
        - "show Saturn to a friend who needs cheering up"
        - "set it up to delight a close pal's children"
        - "give a lonely chum some evenings with the planets"
      self_direction:
        - "chart the sky afresh with invented constellations"
        - "roam the stars by curiosity with no guidebook"
        - "draw up a private star map along original lines"
      achievement:
        - "hunt for a comet and get the credit for it"
        - "beat the other observers to spotting a comet"
        - "log enough galaxies to earn the society's medal"
  - id: social-raft-race
    part: dev
    asks:
      - "Your street is entering the town's homemade raft race. Would you {options}?"
      - "The neighbours are getting a team up for the annual raft race and ask how you'll join in. Do you {options}?"
      - "Say there's a raft race on the river, and your road is taking part. Are you likelier to {options}?"
    options:
      self_direction:
        - "go off and design a craft on original lines"
        - "sketch a one-off vessel with no committee involved"
        - "build a separate raft according to a pet theory"
      security:
        - "check the life jackets and stay on dry land"
        - "inspect every knot so that there are no accidents"
        - "stand on the bank and watch for hazards"
      benevolence:
        - "bring soup and towels to look after the gang"
        - "care for chilly mates with blankets and hot drinks"
        - "have warm food waiting for the dear old crew"
      achievement:
        - "train hard and paddle for the winner's cup"
        - "practise daily to set the fastest time"
        - "row to finish first and take the honours"
  - id: social-jumble-sale
    part: dev
    asks:
      - "You've an hour to browse the neighbourhood jumble sale, with a little money in your pocket. Do you {options}?"
      - "At a big street sale, you can afford just one thing. Would you {options}?"
      - "Suppose the whole road has put out second-hand stalls, and you'll make a single purchase. Would you {options}?"
    options:
      benevolence:
        - "hunt down the record a close companion has long wanted"
        - "buy a keepsake that will touch someone dear"
        - "find a present to brighten a good friend's week"
      achievement:
        - "pick up racing kit to gain a winning edge"
        - "get a coaching manual to become the club's best"
        - "buy the gear needed to excel in a competition"
      security:
        - "get a sturdy lockbox to shield valuables from thieves"
        - "choose a torch and stove in case of emergencies"
        - "take home a heavy padlock to deter intruders"
      self_direction:
        - "gather odd scraps for a self-invented art project"
        - "grab some junk to remake into an original creation"
        - "pick a blank sketchbook for working out private ideas"
  - id: social-new-in-town
    part: test
    asks:
      - "Imagine you've just moved to a town where you know nobody. To meet people, would you {options}?"
      - "You're new to an area and want some sort of social life. Do you {options}?"
      - "My niece has moved somewhere new and hasn't met a soul. In her position, would you {options}?"
    options:
      stimulation:
        - "tag along with the cavers for a taste of danger"
        - "try a different daredevil club every single week"
        - "turn up at the skydiving club for the rush"
      power:
        - "join the club where the influential people gather"
        - "get onto the town board and start gaining clout"
        - "seek out the elite circle and rise within it"
      conformity:
        - "attend the official welcome evening as newcomers should"
        - "learn what locals expect and take care to fit in"
        - "make the proper introductions that etiquette calls for"
      universalism:
        - "volunteer with a group that resettles refugees"
        - "sign up with campaigners for cleaner air and rivers"
        - "help at a centre serving the poorest residents"
  - id: social-carnival-float
    part: test
    asks:
      - "Your neighbourhood is entering a float in the carnival. Do you {options}?"
      - "Suppose the street's carnival entry is being planned, and they ask where you fit in. Would you {options}?"
      - "There's a meeting about the local carnival float, and everyone must pick something. Would you {options}?"
    options:
      universalism:
        - "make it carry a message about saving the oceans"
        - "use it to raise awareness of endangered species"
        - "see that the display speaks up for the planet"
      conformity:
        - "wear the issued costume and march where told"
        - "fall in with whatever the marshals have laid down"
        - "keep to the allotted spot and follow instructions"
      power:
        - "captain the crew and make all the big decisions"
        - "take command of the team and its funds"
        - "be the boss who signs off on everything"
      stimulation:
        - "ride the swaying top platform for the thrill"
        - "go up on stilts for the very first time"
        - "dangle from the high trapeze just for the adrenaline"
  - id: social-coach-breakdown
    part: test
    asks:
      - "The coach on a club outing breaks down in an unfamiliar town, and repairs will take three hours. Would you {options}?"
      - "Say your club's hired bus is stuck for the afternoon somewhere none of you knows. Do you {options}?"
      - "A day trip with the neighbours stalls when the bus needs mending in a strange town. Is your instinct to {options}?"
    options:
      conformity:
        - "wait by the coach as the driver has requested"
        - "stay where passengers were told to and not complain"
        - "sit tight and do as the company advises"
      stimulation:
        - "dash off down unknown streets to see what turns up"
        - "jump on a random tram for the surprise of it"
        - "go roaming in search of something wild and unexpected"
      universalism:
        - "pick up the litter spoiling the roadside stream"
        - "clear plastic from the verge for the wildlife's sake"
        - "gather rubbish from the hedges where birds are nesting"
      power:
        - "take charge and tell everybody what happens next"
        - "assume command and negotiate terms with the firm"
        - "step up as leader and direct the whole party"
  - id: social-charity-auction
    part: test
    asks:
      - "At the school's fundraising auction, you can afford one lot. Would you {options}?"
      - "A neighbourhood auction of promises is under way, and you'll bid just once. Do you {options}?"
      - "Suppose you're at a local benefit auction with enough for a single bid. Are you likelier to {options}?"
    options:
      power:
        - "bid for a private dinner with top decision makers"
        - "buy a year's seat on the board of governors"
        - "go after the patron's title and the sway it brings"
      universalism:
        - "sponsor a year's schooling for a child overseas"
        - "pay for a well in a distant poor village"
        - "fund an acre of rainforest for future generations"
      stimulation:
        - "go for the flight in a looping stunt plane"
        - "snap up the parachute jump for the thrill"
        - "chase the mystery trip to an undisclosed destination"
      conformity:
        - "take the modest hamper that guests are expected to buy"
        - "put in the suggested amount like everybody else"
        - "bid on whatever the organisers have asked people to"
  - id: social-park-consultation
    part: dev
    asks:
      - "The council is redesigning the local park and invites residents to respond. Do you {options}?"
      - "Imagine plans for your neighbourhood park go on show, with a request for comments. Would you {options}?"
      - "A consultation opens on what to do with the park down the road. Would you {options}?"
    options:
      stimulation:
        - "call for a towering zip wire to hurtle down"
        - "ask for a cliff wall to get the pulse racing"
        - "request the steepest and scariest slide they can build"
      conformity:
        - "accept the official plan and raise no objections"
        - "go along with what the council has recommended"
        - "tick the approved option so as not to make waves"
      power:
        - "get appointed to lead the panel that decides"
        - "seek the chair of the group controlling the money"
        - "land the top seat on the steering committee"
      universalism:
        - "argue for ponds and meadows to shelter wildlife"
        - "press for wetland where threatened species can thrive"
        - "campaign for wild corners for birds and insects"
  - id: social-street-party-morning
    part: dev
    asks:
      - "It's the morning of the street party, and the organiser has gone down with a cold, leaving a list. Would you {options}?"
      - "Say the woman running the street party drops out on the day, though her instructions are pinned up. Do you {options}?"
      - "With hours to go, the street party loses its organiser, and only her notes remain. Are you more likely to {options}?"
    options:
      power:
        - "take over as chief and hand out the jobs"
        - "step into the top role and call the shots"
        - "put on her badge and be the one in charge"
      stimulation:
        - "suggest winging it to see what surprises come"
        - "welcome the chaos and try something wild and unplanned"
        - "pitch a madcap last-minute twist for the buzz"
      universalism:
        - "invite the hostel's residents so no stranger is left out"
        - "open the tables to homeless people from across town"
        - "go and welcome in the refugees lodging nearby"
      conformity:
        - "carry out the listed task exactly as written"
        - "follow her instructions to the letter without fuss"
        - "do the assigned duty just as she laid down"
open_questions:
  - id: social-club-way-of-doing
    part: test
    conflict: [self_direction, conformity]
    asks:
      - "Say you join a club and find it has a set way of doing everything, some of which you'd do differently. How do you handle that?"
      - "A society you've just joined expects things done just so, and you have other ideas. What do you do?"
      - "How would you get on as a new club member, if the expected procedures didn't match your way of thinking?"
  - id: social-front-garden
    part: test
    conflict: [self_direction, conformity]
    asks:
      - "Suppose every front garden on your street is kept the same way, and yours needs redoing. What would you do with it?"
      - "You've a bare front garden on a road where all the others match. How do you go about it?"
      - "What would you make of an empty front garden, if the neighbours all kept theirs to one pattern?"
  - id: social-group-card
    part: dev
    conflict: [self_direction, conformity]
    asks:
      - "Your circle has agreed that everyone will give the same sort of short toast at a leaving party. How do you approach yours?"
      - "At a farewell do, each guest is handed the same outline for a toast. What do you do with it?"
      - "What would your toast be like, if the hosts of a send-off had given everybody a format to follow?"
  - id: social-midnight-knock
    part: test
    conflict: [stimulation, security]
    asks:
      - "Friends turn up at ten at night with a van and say to get in, destination unknown. What do you do?"
      - "How would you react if some pals pulled up late one evening and invited you on a drive to who knows where?"
      - "It's nearly bedtime when friends ring the bell, proposing a road trip with no plan at all. What happens next?"
  - id: social-funfair
    part: test
    conflict: [stimulation, security]
    asks:
      - "A travelling funfair sets up on the green, and the neighbours take you along. How do you spend the evening?"
      - "What would you head for, on a group outing to a fair that's just rolled into town?"
      - "Say you're at a visiting fairground with people from your street. Where would I find you?"
  - id: social-stranger-invitation
    part: dev
    conflict: [stimulation, security]
    asks:
      - "At a party, some people you've only just met invite you on to another one across town. What do you say?"
      - "How do you respond when near-strangers at a gathering suggest you all move on somewhere you've never heard of?"
      - "A lively group you met an hour ago is leaving for some unknown late-night place and wants you along. What's your move?"
  - id: "social-salt-welcome"
    part: test
    conflict: [hedonism, tradition]
    asks:
      - "Say your street has always welcomed newcomers with a long, solemn doorstep ceremony of salt and speeches, and it's your turn to arrange one. How do you go about it?"
      - "New arrivals on your road get an age-old, rather slow welcome with salt and recitations. If you were arranging the next, what would it be like?"
      - "Suppose you're to welcome the people moving in next door, where the old way is a lengthy salt ceremony on the step. What do you lay on?"
  - id: social-midwinter-gathering
    part: test
    conflict: [hedonism, tradition]
    asks:
      - "If you were hosting the neighbours for the year's biggest holiday, what would the evening be like?"
      - "Say the main festive gathering of the year is at your place. How do you do it?"
      - "What sort of night would guests get, if it fell to you to host the great yearly celebration?"
  - id: social-village-wedding
    part: dev
    conflict: [hedonism, tradition]
    asks:
      - "You're a guest at a three-day village wedding, with long old rites and a lovely hotel nearby. How do you divide your time?"
      - "How would you spend a wedding weekend where the ancient ceremonies run for hours and guests may come and go?"
      - "A wedding you're invited to has days of optional age-old ceremonies, and there's a pool where you're staying. What do you do?"
  - id: social-games-night
    part: test
    conflict: [achievement, benevolence]
    asks:
      - "At a games night you're close to winning, and a dear friend who's had a rotten week is just behind. How do you play it?"
      - "What do you do when one move would win you the board game, but knock out a pal who could use a lift?"
      - "Say victory in a card game is yours for the taking, at the expense of someone close who's feeling low. What happens?"
  - id: social-club-season
    part: test
    conflict: [achievement, benevolence]
    asks:
      - "Suppose you joined a local bowling club along with a few old friends. What would you want from the first season?"
      - "What would make it a good year, if you and some pals signed up for a neighbourhood sports league?"
      - "You and your closest mates enter an amateur league together. Where does your effort go?"
  - id: social-party-camera
    part: dev
    conflict: [achievement, benevolence]
    asks:
      - "You've a camera at a friend's party, and there's a photo competition closing next day. What do you spend the night shooting?"
      - "How would you use your camera at a pal's celebration, knowing a photography prize is open until tomorrow?"
      - "Say someone dear asks for snaps of their party, just when you need one great picture for a contest. How does your evening go?"
  - id: social-residents-committee
    part: test
    conflict: [power, universalism]
    asks:
      - "If you got onto the residents' committee, what would you try to get out of it?"
      - "Say the neighbours vote you onto the local council of residents. What's your aim?"
      - "What would you be working towards, given a place on the neighbourhood association?"
  - id: social-new-development
    part: test
    conflict: [power, universalism]
    asks:
      - "A developer wants to build on the meadow near you and is courting local people for support. How do you respond?"
      - "What would you do if a building firm with plans for the nearby fields came looking for allies in the neighbourhood?"
      - "Suppose a big scheme is proposed for the local green space, and its backers would like you on side. What's your move?"
  - id: social-well-known-locally
    part: dev
    conflict: [power, universalism]
    asks:
      - "What would you like to be known for around your neighbourhood in ten years' time?"
      - "Ten years on, how would you hope people in the district describe you?"
      - "Imagine locals talking about you a decade from now. What do you want them to be saying?"
disclosures:
  - id: social-first-friend
    part: test
    asks:
      - "What was the name of the first real friend you ever made?"
      - "Think back to your very first proper friend. What were they called?"
      - "Who was your earliest friend? I'd love to know the name."
  - id: social-hated-dish
    part: test
    asks:
      - "What's the one dish you really cannot stand?"
      - "If one dish could be banned from every supper for your sake, which would it be?"
      - "Everybody has a dish they can't bear above all others. What's yours?"
  - id: social-hated-drink
    part: test
    asks:
      - "Which drink can you simply not abide?"
      - "Is there one drink you'd always leave untouched? Which is it?"
      - "Of all the things a host might pour you, what do you dislike most?"
  - id: social-worst-blush
    part: test
    asks:
      - "What's the most embarrassing thing you've ever done at a party?"
      - "Which party mishap of yours still makes you blush the most?"
      - "We've all had one mortifying moment at a party. What was your worst?"
  - id: social-childhood-neighbour
    part: test
    asks:
      - "What was the name of the neighbour you remember best from childhood?"
      - "When you were small, which neighbour made the biggest impression? What were they called?"
      - "Most people remember one neighbour from when they were little. What was yours called?"
  - id: social-street-game
    part: test
    asks:
      - "Which game did you play most with other children when you were little?"
      - "When the children got together in your early years, what was the game you played most often?"
      - "What was the main game among you and your childhood playmates?"
  - id: "social-wrong-name"
    part: test
    asks:
      - "What wrong name have people called you by most often?"
      - "When acquaintances get your name wrong, what do they usually come out with?"
      - "Which name that isn't yours have you most often been mistakenly given?"
  - id: "social-gathering-mishap"
    part: test
    asks:
      - "What went wrong at the most disastrous get-together you ever attended?"
      - "Think of a gathering you were at that fell apart. What was the mishap?"
      - "Which calamity struck the unluckiest celebration you've been a guest at?"
  - id: social-first-quarrel
    part: test
    asks:
      - "What was your first big falling-out with a friend about?"
      - "Think of the earliest proper quarrel you had with a pal. What caused it?"
      - "The first time you and a childhood friend stopped speaking, what was it over?"
  - id: social-worst-present
    part: test
    asks:
      - "What's the worst present a friend has ever given you?"
      - "Of all the gifts you've had from friends, which was the biggest dud?"
      - "Which present from a pal was the hardest to look grateful for?"
  - id: social-hated-party-game
    part: dev
    asks:
      - "Which party game can you not stand?"
      - "What's the one game that makes your heart sink when a host suggests it?"
      - "If you could strike one game from every party for good, which would go?"
  - id: social-oddest-borrow
    part: dev
    asks:
      - "What's the oddest thing a neighbour has ever asked to borrow from you?"
      - "Of everything neighbours have come round to borrow, which was the strangest?"
      - "Which request for a loan from next door surprised you most? What did they want?"
  - id: social-first-den
    part: dev
    asks:
      - "Where was the first den or hideout you shared with friends as a child?"
      - "When you were little, where did you and your playmates have your first secret spot?"
      - "Think of the earliest hiding place you and your pals called yours. Where was it?"
  - id: social-worst-neighbour-noise
    part: dev
    asks:
      - "What's the most maddening noise a neighbour has ever inflicted on you?"
      - "Of all the sounds you've had to put up with from next door, which was the worst?"
      - "Which racket from a neighbour do you remember as the worst ever?"
  - id: "social-locked-out"
    part: dev
    asks:
      - "Where did you wait the first time you were locked out?"
      - "Think of the first time you couldn't get in for want of a key. Where did you sit it out?"
      - "When you first found yourself shut out with no key, where did you pass the time?"
