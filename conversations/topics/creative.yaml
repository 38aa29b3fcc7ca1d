canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
context: "creative"
partner: "a fellow beginner at a community arts centre's open evening"
openers:
  - "Hello, I'm another beginner here at the arts centre's open evening, and I've already lost my map. Is this seat free?"
  - "Hi there. It's my first time at this arts centre, and I'm waiting for the next taster like you. How's your evening going?"
  - "Evening! I'm one of the newcomers, fresh from the pottery taster, so I won't shake hands. Have you been here long?"
  - "Hello. I only came to the open evening for a leaflet and somehow I've got a name badge. Did you find the place all right?"
  - "Hi, I'm new to all this arts and crafts business too. They say the next demonstration's running late. Mind if I wait with you?"
  - "Good evening. I'm a complete beginner, hiding by the arts centre's tea urn between tasters. Can I pour you a cup?"
  - "Hello, I think we were both on the beginners' tour of the studios just now. What do you make of the place?"
  - "Hi. I'm trying this open evening on a whim, and this seems to be the table for us novices. How has your day been?"
small_talk:
  - "This whole corridor smells of glue and poster paint."
  - "I seem to have got charcoal on my sleeve without touching any."
  - "Somebody upstairs is having a real battle with a trumpet."
  - "Do you think this building used to be a school? It has the windows for it."
  - "These stools were clearly designed for people with no knees."
  - "I can't tell whether that thing by the door is a sculpture or a coat stand."
  - "There are more people here than I'd have guessed."
  - "My name sticker keeps curling up at the corners."
  - "Is it warm in here, or is that the kiln next door?"
  - "Every mug in this place looks like somebody's first attempt."
  - "The floor's got so much paint on it that they could frame it."
  - "I like how the light comes through that skylight."
  - "The signs to the darkroom just seem to lead round in a circle."
  - "Did you hear that thud? I hope it was part of the drama taster."
  - "Someone's knitted a cover for the handrail on the stairs."
  - "That noticeboard must be about six posters deep."
  - "I've picked up so many leaflets I could paper a wall."
  - "How do you suppose they got a piano up those stairs?"
  - "The tutors all seem to have a pencil behind one ear."
  - "There's a papier-mache giraffe in the cloakroom, and nobody's explained it."
  - "I never knew there were so many kinds of scissors."
  - "That clock's been saying ten past four all evening."
  - "The tea here is strong enough to stain wood."
  - "Glitter gets everywhere, doesn't it?"
  - "A man just went by carrying half a cardboard castle."
  - "It sounds as if it might be raining on the roof."
  - "I nearly drank from the jar they rinse the brushes in."
  - "Paint colours have such odd names. Who came up with burnt umber?"
  - "The tap dancers must be directly above us."
  - "Those aprons look as though they could stand up by themselves."
  - "I keep wanting to straighten that picture by the window."
  - "Wet clay is much colder than it looks."
  - "Does that portrait look a bit cross to you?"
  - "There's a whole drawer over there labelled just \"bits\"."
  - "The sewing machines make quite a soothing noise from a distance."
  - "Time goes oddly fast in this building."
choices:
  - id: "creative-pottery-bowl"
    part: "test"
    asks:
      - "Say the pottery tutor asks everyone to copy her bowl, and a different shape occurs to you halfway through. Would you {options}?"
      - "You're at the wheel, meant to be reproducing the tutor's bowl, when another form comes to mind. Do you {options}?"
      - "Imagine a clay lesson where the task is one particular bowl, but you've thought of something else. Is your instinct to {options}?"
    options:
      self_direction:
        - "follow the idea and see what the clay becomes"
        - "let imagination decide what comes off the wheel"
        - "go with the new notion and shape it freely"
      conformity:
        - "make the bowl just as the class was asked to"
        - "stick to the exercise the tutor has set everyone"
        - "finish the task as given along with the whole class"
  - id: "creative-villain-voice"
    part: "test"
    asks:
      - "A man in the drama group was told to play his villain loud, but pictures him whispering. In his place, would you {options}?"
      - "Suppose you're cast as the baddie. The director wants booming, and you imagine him softly spoken. At rehearsal, would you {options}?"
      - "If a director asked you for a roaring villain when you'd been hearing a quiet one in your head, would you {options}?"
    options:
      conformity:
        - "play it loud as directed and keep rehearsals smooth"
        - "take the director's note and boom without any fuss"
        - "roar as requested so that nobody is put out"
      self_direction:
        - "whisper it and work the character out from within"
        - "go with a personal reading and speak it softly"
        - "build the quiet version without waiting for approval"
  - id: "creative-booklet-poem"
    part: "dev"
    asks:
      - "The writing circle's editor would like every poem in the booklet to rhyme, and yours is coming out unrhymed. Would you {options}?"
      - "Picture drafting a poem that doesn't rhyme, then hearing that rhyming verse is expected for the group's collection. Do you {options}?"
      - "Rhyme is requested for this year's class anthology, though not enforced. Your draft has none. Are you more likely to {options}?"
    options:
      self_direction:
        - "leave it unrhymed because the poet picks the form"
        - "keep the free verse and write by private lights"
        - "carry on in whatever style feels right to write"
      conformity:
        - "rework it into rhyme to match what was requested"
        - "add the rhymes so it fits the editor's guidelines"
        - "put it into couplets like the rest of the entries"
  - id: "creative-photo-walk"
    part: "test"
    asks:
      - "On a guided photo walk, the leader lists ten views to shoot, in order. Nobody's checking. Would you {options}?"
      - "Say a camera outing comes with a sheet telling you where to stand for each picture. Do you {options}?"
      - "Suppose whoever runs a beginners' photography stroll has planned all the shots in advance. Would your way be to {options}?"
    options:
      conformity:
        - "go down the list in order as the leader intends"
        - "stand where the sheet says and keep with the group"
        - "take each planned shot the way everyone is meant to"
      self_direction:
        - "pocket the list and decide alone what deserves a picture"
        - "ignore the sheet and work out some angles unaided"
        - "pick subjects by eye whatever the plan may say"
  - id: "creative-quilt-square"
    part: "test"
    asks:
      - "Everyone's sewing one square for a group quilt, and the organiser has suggested blue stripes. With yours, would you {options}?"
      - "A woman I met was handed a blue striped sample for her patch of a shared quilt. If you were her, would you {options}?"
      - "Imagine adding a piece to a patchwork where the others are all doing the blue stripes they were shown. Would you {options}?"
    options:
      self_direction:
        - "dream up a motif and choose the colours unprompted"
        - "put the sample aside and design something from scratch"
        - "stitch a self-invented pattern in freely chosen shades"
      conformity:
        - "sew the blue stripes so that nothing looks out of line"
        - "copy the sample closely since that is what's expected"
        - "fall in with the rest and stitch the same stripes"
  - id: "creative-ukulele-fingering"
    part: "dev"
    asks:
      - "Suppose you've worked out a ukulele fingering that suits you, and the teacher asks the class to use the book's. Would you {options}?"
      - "Your home-made way of holding a ukulele chord sounds fine, but the teacher prefers everybody to follow the diagram. Do you {options}?"
      - "If a ukulele tutor politely pointed out that your chord grip isn't the printed one, though it works, would you {options}?"
    options:
      conformity:
        - "switch to the book's way as the teacher asked"
        - "relearn it from the diagram without arguing the point"
        - "change to the printed grip and do as instructed"
      self_direction:
        - "keep the invented fingering and go on experimenting"
        - "trust the home-made method and develop it further"
        - "carry on working out a personal way of playing"
  - id: "creative-raku-firing"
    part: "test"
    asks:
      - "Your best pot could go in an outdoor fire, where it might crack or come out astonishing, or the electric kiln. Would you {options}?"
      - "There's a bonfire firing on offer, with wild results and some breakages, alongside the normal kiln. For a month's work, would you {options}?"
      - "Say you've one good vase to fire. Open flames are unpredictable, while the studio kiln never fails. Is your instinct to {options}?"
    options:
      stimulation:
        - "put it in the flames and relish not knowing"
        - "gamble it on the bonfire and see what emerges"
        - "chance the open fire for the sheer suspense of it"
      security:
        - "use the electric kiln and be sure it survives"
        - "keep to the normal kiln where nothing gets broken"
        - "choose the dependable kiln and get it back intact"
  - id: "creative-improv-volunteer"
    part: "test"
    asks:
      - "At an improvised comedy night they want a volunteer on stage, with no hint of what for. Would you {options}?"
      - "The performers are making it all up, and they beckon you out of the audience for who knows what. Do you {options}?"
      - "Imagine an unscripted show where the cast calls for somebody to join the next scene blind. Are you likelier to {options}?"
    options:
      security:
        - "stay seated where nothing can go badly wrong"
        - "remain in the audience well out of harm's way"
        - "watch from the stalls and avoid any chance of mishap"
      stimulation:
        - "leap up for the buzz of having no idea"
        - "climb on stage for the rush of the unknown"
        - "dive into the scene and ride the jolt of adrenaline"
  - id: "creative-gale-photographs"
    part: "dev"
    asks:
      - "Some camera club people are off to shoot huge waves from the headland in a gale. If they asked you, would you {options}?"
      - "Suppose wild weather blows in and you're invited to the coast to photograph the breakers. Would you {options}?"
      - "A storm's coming, and there's a spare seat in a car of amateur photographers heading for the sea. Do you {options}?"
    options:
      stimulation:
        - "go along and feel the heart pound in the wind"
        - "head straight out for the thrill of the spray"
        - "grab the seat and chase the storm wherever it goes"
      security:
        - "wait for a calm day when nobody can get hurt"
        - "stay indoors and keep clear of the slippery rocks"
        - "pass it up rather than chance a nasty fall"
  - id: "creative-mystery-film"
    part: "test"
    asks:
      - "Say you've one weekend away with a film camera, and a choice of fresh film or an unlabelled, decades-old roll. Would you {options}?"
      - "Someone offers you ancient camera film that could give bizarre colours or nothing at all. For a day's outing, do you {options}?"
      - "A market stall sells both new film and mystery rolls, long expired. With a trip to photograph, would you {options}?"
    options:
      security:
        - "load the fresh film so no pictures are lost"
        - "stick with a new roll that is certain to work"
        - "buy the new stock with a spare in case of trouble"
      stimulation:
        - "load the old roll and hope for something wild"
        - "shoot the ancient stuff just for the surprise"
        - "take a mystery roll and relish the wait to find out"
  - id: "creative-sealed-instrument-case"
    part: "test"
    asks:
      - "Suppose you want an instrument to learn on, and an auction has sealed cases going, contents unknown. Would you {options}?"
      - "A man shopping for something to play spotted a lost-property sale of locked instrument cases. In his shoes, would you {options}?"
      - "With a little money put by for taking up music, you hear of unopened instrument cases being auctioned. Do you {options}?"
    options:
      stimulation:
        - "bid blind and take up whatever turns out to be inside"
        - "take a punt on one for the thrill of opening it"
        - "join the bidding and let pure luck pick the instrument"
      security:
        - "buy from a shop that gives a proper guarantee"
        - "pay for a tested instrument that can be returned"
        - "go to a reliable dealer so the money is not wasted"
  - id: "creative-glass-furnace"
    part: "dev"
    asks:
      - "There's one taster place left, either blowing molten glass at a roaring furnace or arranging glass tiles at a table. Would you {options}?"
      - "If a glass studio let visitors choose between handling the red-hot stuff and making a cold mosaic, would you {options}?"
      - "Picture a glasswork day with two rooms, one all flames and blowpipes, one for gluing smooth tiles. Do you {options}?"
    options:
      security:
        - "take the tiles and go home with no burns"
        - "do the mosaic where there is no danger of injury"
        - "settle in the tile room a good distance from the heat"
      stimulation:
        - "take the furnace for a taste of something daring"
        - "seize the blowpipe and get the pulse racing"
        - "make for the flames because they look so hair-raising"
  - id: "creative-dawn-singing"
    part: "test"
    asks:
      - "Say your choir has sung on a hilltop at dawn each spring for two centuries. It's optional, and chilly. Would you {options}?"
      - "Local singers have greeted the first spring sunrise outdoors for generations, and it falls on your one lazy morning. Do you {options}?"
      - "A woman in a choir is torn between its age-old daybreak sing on the hill and her bed. In her place, would you {options}?"
    options:
      hedonism:
        - "sleep late and have pastries under a warm duvet"
        - "stay snug in bed and then linger over breakfast"
        - "have a delicious lie-in followed by a long hot bath"
      tradition:
        - "climb the hill as singers there have always done"
        - "get up and keep the ancient sunrise ritual going"
        - "rise in the dark to sing what the forebears sang"
  - id: "creative-willow-basket"
    part: "test"
    asks:
      - "On a basketry weekend you can strip willow by hand, as villagers always did, or use ready-made cane and finish early. Would you {options}?"
      - "Suppose a basket course offers the slow ancestral way of preparing rods, or a kit and a free afternoon. Do you {options}?"
      - "Imagine weaving a basket, with a choice between the old laborious willow peeling and an easy pack of cane. Would you {options}?"
    options:
      tradition:
        - "strip the willow to keep the village method alive"
        - "prepare the rods just as earlier generations did"
        - "peel each rod out of respect for the old ways"
      hedonism:
        - "use the cane and laze in the garden with cake"
        - "take the kit and spend the afternoon lounging about"
        - "open the easy pack and leave time for a lovely lunch"
  - id: "creative-founders-toast"
    part: "dev"
    asks:
      - "After closing night, a drama society always holds a solemn reading of past members' names. There's also a party starting. Would you {options}?"
      - "The play's over, and the century-old ceremony for the company's founders clashes with a splendid cast supper. Do you {options}?"
      - "Suppose your amateur theatre ends each run with a candlelit remembrance, just as the food and dancing begin next door. Would you {options}?"
    options:
      hedonism:
        - "head to the party for good food and dancing"
        - "tuck into the supper while it is at its best"
        - "slip next door to feast and have a marvellous time"
      tradition:
        - "stay for the reading and honour the yearly ritual"
        - "stand through the ceremony as every cast has done"
        - "light a candle to keep the long observance unbroken"
  - id: "creative-heirloom-cloth"
    part: "test"
    asks:
      - "Imagine inheriting a tablecloth to which each generation adds a fiddly embroidered border. It would take your winter evenings. Would you {options}?"
      - "A man's forebears have each stitched one edging on the same cloth, and now it's his turn, all winter long. As him, would you {options}?"
      - "If an heirloom cloth reached you, with months of needlework due from every generation that holds it, would you {options}?"
    options:
      tradition:
        - "stitch the border in the pattern the ancestors used"
        - "take up the needle and continue the ancestral line"
        - "sew the next band as it has always been sewn"
      hedonism:
        - "keep those evenings for films and chocolate on the sofa"
        - "fold it away and spend the winter cosily relaxing"
        - "leave it in the drawer and have fun all season"
  - id: "creative-lantern-night"
    part: "test"
    asks:
      - "For the town's lantern night, people have always spent the day pasting paper ones with the elders. Shops sell them too. Would you {options}?"
      - "Say festival lanterns have been handmade in the hall for centuries, though you could buy one and have the day off. Do you {options}?"
      - "Suppose the yearly lantern procession is tonight, and the old folk are folding theirs from morning, as ever. Would you {options}?"
    options:
      hedonism:
        - "buy one and spend the day sampling the food stalls"
        - "pick one up ready-made and bask in a lazy day"
        - "get a shop lantern and idle over treats until dusk"
      tradition:
        - "paste one with the elders in the time-honoured way"
        - "join the hall tables and make it the centuries-old way"
        - "fold one by hand as each generation has before"
  - id: "creative-two-music-tents"
    part: "dev"
    asks:
      - "At a music weekend, one tent has elders passing on the region's long ballads, another has deckchairs and easy singalongs. Would you {options}?"
      - "You've one evening at a singing festival: learn ancient local songs on hard benches, or join the karaoke with snacks. Do you {options}?"
      - "If a song gathering made you choose between memorising the old district ballads and a cushioned, carefree pop singalong, would you {options}?"
    options:
      tradition:
        - "learn the ballads so they pass down another generation"
        - "sit with the elders and take in the ancestral songs"
        - "commit the ancient verses to memory as forebears did"
      hedonism:
        - "sink into a deckchair and sing purely for fun"
        - "munch snacks and belt out hits just for laughs"
        - "sprawl on the cushions and have a blissfully easy night"
  - id: "creative-last-kiln-shelf"
    part: "test"
    asks:
      - "There's room for one more piece in the kiln: your competition entry, or a close friend's birthday gift for her mum. Would you {options}?"
      - "Suppose the term's final firing has a single space, and both your contest vase and your best friend's present need it. Do you {options}?"
      - "Your prize entry and a dear friend's handmade gift can't both fit in this week's kiln, and you booked first. Would you {options}?"
    options:
      achievement:
        - "fire the entry and go all out for first prize"
        - "keep the space and show the judges some real skill"
        - "use the booking and take a proper shot at winning"
      benevolence:
        - "give her the space so the gift is ready in time"
        - "hand the spot over to make a dear friend happy"
        - "let the present go in and spare her the disappointment"
  - id: "creative-duet-partner"
    part: "test"
    asks:
      - "For a recital, you could duet with a brilliant pianist or with your cousin, who's shaky but longs to play. Would you {options}?"
      - "A woman can enter the music festival with a superb accompanist, or with her eager, wobbly cousin. In her place, would you {options}?"
      - "Say a first-rate player offers to partner you at a judged concert, and a less able cousin was hoping you'd ask. Do you {options}?"
    options:
      benevolence:
        - "play with the cousin and make it their special night"
        - "pick the cousin because it means so much to them"
        - "ask the cousin and help them through the hard bars"
      achievement:
        - "pair with the expert and give an outstanding performance"
        - "take the superb accompanist and aim for top marks"
        - "accept the stronger player and try to take the trophy"
  - id: "creative-uncle-memoir"
    part: "dev"
    asks:
      - "With one free month for writing, you could polish a story for a big award or type up an uncle's memoirs. Would you {options}?"
      - "Suppose a fond uncle would love help with his life story, just as your short story nears a prize deadline. Do you {options}?"
      - "A writing contest closes soon, and the same few evenings could go on your uncle's recollections. Are you more likely to {options}?"
    options:
      achievement:
        - "perfect the story until it can beat every other entry"
        - "redraft the story and push hard for the shortlist"
        - "hone the contest piece and prove a talent for writing"
      benevolence:
        - "sit with the uncle and get his memories typed"
        - "give the evenings to the uncle and his book"
        - "put the time into delighting the uncle with his pages"
  - id: "creative-portfolio-saturday"
    part: "test"
    asks:
      - "Say the camera club's yearly grading falls on the day an old schoolmate hoped you'd photograph her anniversary picnic. Would you {options}?"
      - "Your photographs could be assessed for a distinction on Saturday, when a lifelong pal would like snaps of her party. Do you {options}?"
      - "One date, two calls on your camera: a panel awarding merit certificates, and a close companion's garden celebration. Would you {options}?"
    options:
      benevolence:
        - "go to the picnic and give her pictures to treasure"
        - "turn up for her and capture the whole party"
        - "be there for the celebration and make her an album"
      achievement:
        - "attend the grading and try for the highest level"
        - "face the assessors and earn that distinction"
        - "show the panel a portfolio good enough to come top"
  - id: "creative-audition-week"
    part: "test"
    asks:
      - "Auditions are next week. You could rehearse for the lead, or spend those evenings coaching a nervous neighbour you're fond of. Would you {options}?"
      - "Imagine having a real chance at the starring role, while the dear soul next door wants help preparing for a small one. Do you {options}?"
      - "A man has time either to work up his audition for the main part or to steady his much-loved neighbour's. As him, would you {options}?"
    options:
      achievement:
        - "rehearse hard and outshine everyone trying for the lead"
        - "drill the big speech and win the starring role"
        - "master the audition piece and land the part on merit"
      benevolence:
        - "run lines with the neighbour until the nerves ease"
        - "spend the week encouraging that dear soul next door"
        - "devote the evenings to helping the neighbour feel ready"
  - id: "creative-walnut-plank"
    part: "dev"
    asks:
      - "You're given one beautiful walnut plank, enough for a showpiece at the woodwork fair or a box your godchild wants. Would you {options}?"
      - "Suppose your only fine timber could become either an exhibition carving or a keepsake chest for a godchild. Do you {options}?"
      - "With a single lovely piece of wood, a judged craft show coming and a godchild hoping for a treasure box, would you {options}?"
    options:
      benevolence:
        - "build the box and see the child's face light up"
        - "make the chest as a loving gift for the youngster"
        - "turn it into something the little one will cherish"
      achievement:
        - "carve the showpiece and go after the gold medal"
        - "make the carving that could be named best in show"
        - "use it to impress the judges with expert workmanship"
  - id: "creative-knitting-pattern"
    part: "test"
    asks:
      - "Say a knitting pattern you drew up takes off online, and thousands of strangers want it. Would you {options}?"
      - "A woman's home-made jumper design has suddenly become hugely sought after. If it were yours, would you {options}?"
      - "Imagine waking to find knitters all over the world asking for a cardigan you designed. Do you {options}?"
    options:
      power:
        - "charge for it and build a profitable brand to run"
        - "license it for a handsome sum and keep control"
        - "sell it at a premium and become a name with clout"
      universalism:
        - "release it free so nobody anywhere is priced out"
        - "publish it openly so rich and poor can knit it alike"
        - "give it away so that people everywhere have equal access"
  - id: "creative-centre-vacancies"
    part: "test"
    asks:
      - "Suppose an arts centre needs someone to chair its board and someone to make classes accessible to disabled people. Would you {options}?"
      - "Two volunteer posts come up here, say: heading the trustees, or opening the workshops to people who are shut out. Do you {options}?"
      - "If you were offered either the top seat on an arts committee or its back-room work on disabled access, would you {options}?"
    options:
      universalism:
        - "take on access so that everyone can join in equally"
        - "work on removing the barriers that exclude so many"
        - "do the access work and make the place fair for all"
      power:
        - "take the chair and have the final say on spending"
        - "head the trustees and be the one making decisions"
        - "accept the top seat and take charge of the place"
  - id: "creative-printing-press"
    part: "dev"
    asks:
      - "Imagine being left a working printing press, worth a fair bit, in a rented shed. Would you {options}?"
      - "A man has come into a fine old letterpress with all its type. In his position, would you {options}?"
      - "If a valuable hand press landed in your lap, ready to print, would your plan be to {options}?"
    options:
      power:
        - "start a luxury stationery firm and be the boss"
        - "hire staff and turn it into a money-making business"
        - "direct a small team printing costly cards for profit"
      universalism:
        - "open it free to refugees who have stories to print"
        - "lend it to campaigns for fair treatment of minorities"
        - "run off donated posters for human rights groups"
  - id: "creative-mural-offers"
    part: "test"
    asks:
      - "Two mural projects want you: overseeing the painters on a bank's lobby, well paid, or joining volunteers on a save-the-river wall. Would you {options}?"
      - "Say you could be paid to head a crew decorating a bank, or paint unpaid for a river clean-up campaign. Do you {options}?"
      - "Suppose your wall painting gets noticed by both a bank, seeking a project chief, and a river wildlife charity. Would you {options}?"
    options:
      universalism:
        - "paint the river wall to rally people against pollution"
        - "join the campaign and speak up for the wildlife"
        - "lend a brush to the cause of cleaner rivers"
      power:
        - "oversee the bank job for the fee and the influence"
        - "command the crew and collect the large payment"
        - "become project chief and gain some well-placed contacts"
  - id: "creative-dyed-scarves"
    part: "test"
    asks:
      - "Your hand-dyed scarves start selling. Standard dyes would let you expand fast, while plant dyes are gentler but barely break even. Would you {options}?"
      - "Someone dyeing cloth at home can grow into a proper company with factory colours, or stay tiny using eco-friendly ones. Would you {options}?"
      - "Suppose a chain wants your dyed fabrics in bulk, which means giving up your low-impact vegetable colours for ordinary ones. Do you {options}?"
    options:
      power:
        - "expand fast and end up running a lucrative label"
        - "grow the company and have a workforce to manage"
        - "sign the deal for the income and the market muscle"
      universalism:
        - "keep to plant dyes for the sake of the waterways"
        - "stay tiny and tread as lightly as possible on the planet"
        - "stay with vegetable colours to spare the environment"
  - id: "creative-short-film-door"
    part: "dev"
    asks:
      - "Say a short film you made wins you one meeting with the mayor. Would you use it to {options}?"
      - "Your amateur documentary has caught the eye of the council's leader, who offers one favour. Do you {options}?"
      - "If a little film of yours earned you ten minutes with the head of the town, would you {options}?"
    options:
      universalism:
        - "press for free cinema nights for the homeless"
        - "ask that the poorest districts get equal arts funding"
        - "argue for film classes open to those who cannot pay"
      power:
        - "seek a seat on the body that controls arts money"
        - "ask to be put in charge of the film festival"
        - "angle for an influential post on the culture board"
  - id: "creative-spare-room-studio"
    part: "test"
    asks:
      - "Suppose you had the use of an empty room for making things, and a little money to fit it out. Would you {options}?"
      - "Someone lends you a bare workshop for a year, with a small budget. Is your first move to {options}?"
      - "Given an unused studio and a modest sum to spend on it, would you {options}?"
    options:
      security:
        - "fit strong locks and a smoke alarm before anything"
        - "have the wiring checked and the tools insured"
        - "put in a fire extinguisher and a sturdy door"
      tradition:
        - "set it up exactly as the old craft masters did"
        - "recreate the kind of workroom the grandparents kept"
        - "furnish it with the tools used there for generations"
      self_direction:
        - "lay it out to a self-devised plan for private experiments"
        - "design an unusual layout for pursuing original ideas"
        - "invent a set-up from scratch that answers to nobody"
      hedonism:
        - "add a deep armchair and a drawer of chocolates"
        - "make it a cosy den with a sofa and snacks"
        - "splash out on soft cushions and wonderful coffee"
  - id: "creative-choosing-instrument"
    part: "test"
    asks:
      - "If somebody offered to pay for you to take up any instrument, would you {options}?"
      - "Say a music shop gives you a voucher for a new musical start. Do you {options}?"
      - "Imagine a small grant for adults learning to play something, spent however you like. Would you {options}?"
    options:
      tradition:
        - "learn the folk fiddle that the ancestors played"
        - "take up the fiddle and the tunes handed down locally"
        - "study the fiddle airs that elders have always played"
      self_direction:
        - "get a synthesiser and invent sounds with no teacher"
        - "build a synthesiser and compose by a self-taught method"
        - "teach a synthesiser to make entirely original noises"
      hedonism:
        - "pick a ukulele for lazy strumming in the sunshine"
        - "buy a ukulele because it is all fun and no effort"
        - "lounge in a hammock plucking easy ukulele tunes"
      security:
        - "rent an insured keyboard so no money can be lost"
        - "choose a sturdy keyboard with a long warranty"
        - "go for a keyboard that can be refunded if need be"
  - id: "creative-blank-notebook"
    part: "dev"
    asks:
      - "Someone gives you a beautiful thick notebook and tells you to fill it this year. Would you {options}?"
      - "Suppose you'd bound a blank book in class and had to decide what goes in it. Do you {options}?"
      - "With two hundred empty handmade pages in front of you, are you most likely to {options}?"
    options:
      self_direction:
        - "invent a world in it and write to nobody's brief"
        - "fill it with free-ranging theories and original ideas"
        - "think up a wholly personal kind of story for it"
      hedonism:
        - "doodle in it over long lazy cafe breakfasts"
        - "scribble idly in it while savouring cake and coffee"
        - "use it for happy doodling on slow afternoons in bed"
      security:
        - "record vital numbers in it in case the phone fails"
        - "keep a backup of key details against emergencies"
        - "list policies and contacts in case anything goes wrong"
      tradition:
        - "copy in the sayings and blessings of past generations"
        - "set down the feast-day rites as the elders keep them"
        - "preserve the proverbs passed down by ancestors"
  - id: "creative-winter-coat"
    part: "test"
    asks:
      - "Say you've learnt enough sewing to make yourself one coat. Would you {options}?"
      - "The dressmaking class ends with everyone making a jacket to keep. For yours, would you {options}?"
      - "If you had cloth money and a sewing machine for a single outer garment, would you {options}?"
    options:
      hedonism:
        - "line it with velvet for the sheer luxurious feel"
        - "choose the softest cashmere and revel in wearing it"
        - "make something silky that feels heavenly on the skin"
      security:
        - "add reflective strips and pockets that foil thieves"
        - "make it bright enough for drivers to see at night"
        - "sew in hidden zips to guard against pickpockets"
      tradition:
        - "reproduce the regional dress that forebears wore"
        - "follow the ceremonial cut handed down for centuries"
        - "stitch the folk costume worn at ancestral festivals"
      self_direction:
        - "draft a self-styled shape without using any pattern"
        - "cut it freehand to a design dreamed up alone"
        - "work out a one-off style that follows nobody's fashion"
  - id: "creative-craft-holiday"
    part: "test"
    asks:
      - "Suppose you won a week away for any kind of making. Would you {options}?"
      - "A raffle prize turns out to be seven days of arts and crafts, arranged as you wish. Do you {options}?"
      - "If you could book one creative break, all paid for, would you {options}?"
    options:
      security:
        - "choose a well-vetted course nearby with full insurance"
        - "book a trusted place near home where little can go wrong"
        - "stay close by at a centre with a spotless accident record"
      tradition:
        - "learn ancestral weaving from the elders of a village"
        - "join a village loom-house that keeps the ancient ways"
        - "sit with veteran weavers and inherit their time-honoured craft"
      self_direction:
        - "take a cabin alone and work to no one's timetable"
        - "borrow a hut and pursue a self-chosen project untaught"
        - "find a solitary studio and decide each day's work freely"
      hedonism:
        - "dabble in paints at a spa with gorgeous dinners"
        - "sketch a little by a pool between massages"
        - "pick a plush hotel with light sketching and fine meals"
  - id: "creative-old-dresser"
    part: "dev"
    asks:
      - "You're given a battered old dresser to do up in a furniture class. Would you {options}?"
      - "Imagine a shabby hundred-year-old cabinet is yours to work on. Is your instinct to {options}?"
      - "A woman here has a worn antique sideboard and no plan for it. If it were yours, would you {options}?"
    options:
      tradition:
        - "restore it with the methods its first makers used"
        - "bring it back to how past generations knew it"
        - "wax and mend it in the old joiners' manner"
      self_direction:
        - "take it apart and invent something entirely different"
        - "rebuild it to an original design nobody suggested"
        - "reimagine the whole thing according to a private vision"
      hedonism:
        - "turn it into a bar for drinks and sweet treats"
        - "make it a snack cupboard for indulgent nights in"
        - "fit it out for cocktails and lazy evening nibbles"
      security:
        - "strip any lead paint and bolt it to the wall"
        - "treat the woodworm and anchor it so it cannot topple"
        - "test for toxic paint and fix it firmly against tipping"
  - id: "creative-summer-show-job"
    part: "test"
    asks:
      - "The summer musical is short of hands, and you can pick your job. Would you {options}?"
      - "Say an amateur company lets you choose how to take part in its next production. Do you {options}?"
      - "If you turned up to join a local show and every role was still open, would you {options}?"
    options:
      stimulation:
        - "try the flying harness and get the heart thumping"
        - "volunteer for the heart-stopping trapdoor stunt"
        - "sign up to swing over the stage for the adrenaline"
      achievement:
        - "go for the hardest solo and earn rave reviews"
        - "take the toughest song and prove to be the best"
        - "compete for the lead and aim to be outstanding"
      conformity:
        - "fill whichever gap the director says needs filling"
        - "wait to be assigned a task and do it properly"
        - "accept whatever the organisers hand out without fuss"
      benevolence:
        - "be dresser to a nervous friend who needs backing"
        - "stay in the wings to support a jittery sister"
        - "prompt for a close pal so that she feels looked after"
  - id: "creative-open-mic-slot"
    part: "test"
    asks:
      - "Suppose you've got five minutes at an open mic night. Would you {options}?"
      - "Your name's on the list for one song at a beginners' concert. Do you {options}?"
      - "Imagine being handed a short slot at an amateur music evening. Are you most likely to {options}?"
    options:
      achievement:
        - "deliver a difficult piece flawlessly and top the night"
        - "nail a showstopper that proves real ability"
        - "perform something demanding and be voted best act"
      conformity:
        - "sing from the host's approved list and end on time"
        - "perform the number the organiser asked for as written"
        - "keep strictly to the suggested theme and time limit"
      benevolence:
        - "sing a loved one's favourite to lift their spirits"
        - "dedicate a tune to a dear companion who feels low"
        - "play the song that would most touch a close relative"
      stimulation:
        - "improvise on whatever the crowd shouts for the buzz"
        - "draw a title from a hat and wing it wildly"
        - "go on unrehearsed for the rush of not knowing"
  - id: "creative-photo-project"
    part: "dev"
    asks:
      - "A photography course ends with a weekend project. The tutor suggests doorways but allows anything. Would you {options}?"
      - "Say you've a borrowed camera for two days, and the class handout proposes pictures of doors. Do you {options}?"
      - "For a last camera assignment, most people are shooting the recommended doorways, though it's up to you. Would you {options}?"
    options:
      conformity:
        - "photograph doorways just as the tutor suggested"
        - "follow the handout and bring back the expected doors"
        - "shoot the recommended subject like the rest of the class"
      benevolence:
        - "take portraits that an ageing aunt would love to have"
        - "make a photo book to cheer a much-loved aunt"
        - "give a dear aunt the family pictures she has wanted"
      stimulation:
        - "jump on a random night train and shoot whatever happens"
        - "ride to an unknown town and chase surprises"
        - "go exploring strange streets after dark for the thrill"
      achievement:
        - "labour over one perfect image to win the course prize"
        - "conquer a tricky technique and come top of the class"
        - "produce a shot polished enough to take a national award"
  - id: "creative-cancelled-class"
    part: "test"
    asks:
      - "Your drawing teacher is off one evening and leaves a worksheet, but the whole building's open. Would you {options}?"
      - "Suppose you arrive for sketching class to find no tutor, only a note with some exercises. Do you {options}?"
      - "The art teacher can't come, there's a set task on the board, and two hours are yours. Would you {options}?"
    options:
      benevolence:
        - "help a close pal finish the portrait she is stuck on"
        - "spend the time reassuring a downhearted old schoolmate"
        - "guide a dear companion through her troublesome sketch"
      stimulation:
        - "wander into the fire-juggling session for a thrill"
        - "try the trapeze taster down the hall on impulse"
        - "dash off to sample something wild and totally unfamiliar"
      achievement:
        - "practise hands until they are the best in the class"
        - "push on with a piece meant to top the term's marks"
        - "drill perspective so as to outdo everyone next week"
      conformity:
        - "sit down and complete the worksheet as instructed"
        - "work through the exercises exactly as the note requests"
        - "get on quietly with the task the teacher expects"
  - id: "creative-writing-marathon"
    part: "test"
    asks:
      - "At an all-day writing event there's a set prompt, a prize and plenty of side activities. Would you {options}?"
      - "Say you've signed up for a twelve-hour story marathon, to use as you please. Do you {options}?"
      - "Picture a day-long gathering for amateur authors, with lots going on at once. Is your way to {options}?"
    options:
      stimulation:
        - "join the frantic dare round with surprise plot twists"
        - "try the wild speed game where anything can happen"
        - "plunge into the live storytelling dares for the buzz"
      achievement:
        - "craft one superb story and carry off the prize"
        - "set out to finish first on the judges' scoreboard"
        - "write the finest piece of the day and get it noticed"
      conformity:
        - "answer the set prompt and keep to the timetable"
        - "start each exercise when and how the organisers say"
        - "follow the official programme just as it is printed"
      benevolence:
        - "read a brother's draft and help him get it finished"
        - "sit beside a struggling sibling and cheer them on"
        - "give the hours to a brother who wants a hand"
  - id: "creative-carnival-float"
    part: "dev"
    asks:
      - "Your street is building a carnival float, and you can help any way you like. Would you {options}?"
      - "Suppose the people around you are making something for the big parade and ask where you'll fit in. Do you {options}?"
      - "When a parade entry is being built and the jobs are going round, would you be the one to {options}?"
    options:
      achievement:
        - "sculpt a centrepiece fine enough to win the cup"
        - "make the figurehead and get it judged the finest"
        - "craft the showpiece that earns the judges' top score"
      conformity:
        - "paint whatever the coordinator's chart says to paint"
        - "take the allotted job and follow the instructions"
        - "report to the organiser and do exactly what is asked"
      benevolence:
        - "sew costumes so a friend's children feel included"
        - "make outfits to delight the nieces and nephews"
        - "ease a tired relative's load by finishing her costumes"
      stimulation:
        - "ride the swaying top platform and whoop all the way"
        - "learn stilts overnight and totter out for the rush"
        - "sign up to breathe fire for the sheer adrenaline"
  - id: "creative-craft-fair-stall"
    part: "test"
    asks:
      - "Say you're offered a free stall at a craft fair for one day. Would you {options}?"
      - "A table at the makers' market is yours for nothing, to use as you see fit. Do you {options}?"
      - "Imagine having a pitch at a big handicraft fair with no fee to pay. Would your plan be to {options}?"
    options:
      tradition:
        - "demonstrate the lacemaking handed down in the region"
        - "work the local lace patterns as past generations did"
        - "keep the district's ancestral lace craft on display"
      universalism:
        - "mend things free to keep them out of landfill"
        - "hold repair lessons to cut waste for the planet"
        - "teach passers-by to reuse scraps for the environment"
      hedonism:
        - "sell a few bits while lounging with cake and music"
        - "treat it as a lazy day of nibbling and sunshine"
        - "put out a few things and relax with a picnic"
      power:
        - "sublet corners to other makers and take a commission"
        - "recruit sellers and run it for the biggest profit"
        - "manage a team of sellers and pocket a tidy margin"
  - id: "creative-society-surplus"
    part: "test"
    asks:
      - "Suppose your drama society ends the year with spare money, and what happens to it is up to you. Would you {options}?"
      - "The amateur theatre's made an unexpected profit, and you get the deciding vote. Do you {options}?"
      - "If a sell-out play left your group with a windfall and they asked you to choose, would you {options}?"
    options:
      universalism:
        - "fund free seats for people who could never afford them"
        - "pay for signed performances so deaf people are included"
        - "tour a free show to shelters so nobody is left out"
      hedonism:
        - "throw a glorious dinner with music and dancing"
        - "spend it on a sumptuous night out with every treat"
        - "lay on a lavish party purely for the fun of it"
      power:
        - "buy control of the hall and manage who hires it"
        - "take over the venue's lease and become its boss"
        - "acquire the building and have the say over its bookings"
      tradition:
        - "revive the pageant the town staged for centuries"
        - "restore the founders' banner and its yearly procession"
        - "bring back the ancient midwinter play of bygone days"
  - id: "creative-radio-hour"
    part: "dev"
    asks:
      - "Community radio offers you a weekly hour to make any programme. Would you {options}?"
      - "Say a local station hands beginners a regular slot, and one is yours. Do you {options}?"
      - "If you were taught to produce radio and then given airtime, would you {options}?"
    options:
      hedonism:
        - "play feel-good records with feet up and biscuits handy"
        - "spin favourite tunes and taste desserts on air"
        - "lie back with lovely music and have a good laugh"
      power:
        - "host local leaders and become a voice with real clout"
        - "use it as a step towards running the whole station"
        - "court big sponsors and build up influence in town"
      tradition:
        - "record elders describing the old feast-day rituals"
        - "broadcast the ancestral songs and seasonal rites"
        - "pass on the folk tales told there for generations"
      universalism:
        - "give the microphone to migrants who go unheard"
        - "report on unfair treatment of people around the world"
        - "campaign for endangered wildlife and cleaner air"
  - id: "creative-joining-a-band"
    part: "test"
    asks:
      - "Four amateur bands each have room for you. Would you {options}?"
      - "Suppose you could play well enough to join any music group in town. Do you {options}?"
      - "A man who's just learnt the drums has several invitations. In his place, would you {options}?"
    options:
      power:
        - "become bandleader of the one with well-paid bookings"
        - "choose the outfit that offers the manager's job and fee"
        - "lead the wedding band and control its earnings"
      tradition:
        - "march with the one that plays the ancient processions"
        - "join the players who keep the ancestral dances going"
        - "beat time for the ceremonies held there for centuries"
      universalism:
        - "play with the one raising funds for famine relief"
        - "go with the group that brings music into prisons"
        - "busk with the collective campaigning for the climate"
      hedonism:
        - "jam with the easygoing lot who mostly eat and laugh"
        - "pick the relaxed garden sessions with the great food"
        - "drop in on the lazy jam that ends in a feast"
  - id: "creative-sculpture-plot"
    part: "test"
    asks:
      - "Say you're lent a scrap of land behind an arts centre to design as you like. Would you {options}?"
      - "A garden design course gives each student a real plot to transform. With yours, would you {options}?"
      - "Imagine being asked to draw up and build something on an empty courtyard. Do you {options}?"
    options:
      tradition:
        - "recreate the ceremonial garden that stood there long ago"
        - "lay it out in the pattern the ancestors used"
        - "rebuild the shrine where festivals were always held"
      universalism:
        - "plant a wild refuge for threatened bees and birds"
        - "dig a pond and meadow for struggling wildlife"
        - "turn it into a habitat that helps the environment"
      hedonism:
        - "create a sun trap with hammocks and strawberries"
        - "make a blissful nook for naps and iced drinks"
        - "put in loungers and a hot tub for lazy evenings"
      power:
        - "build a venue to manage and hire out at a profit"
        - "set up a paying terrace and be the one in charge"
        - "develop rentable kiosks and collect the takings"
  - id: "creative-first-book"
    part: "dev"
    asks:
      - "Suppose a small publisher would print one short book by you, on anything. Would you {options}?"
      - "You've a year and a promise of publication for a slim volume. Do you {options}?"
      - "If a writing course ended with your little book in the shops, would you choose to {options}?"
    options:
      universalism:
        - "expose how garment workers overseas are underpaid"
        - "make the case for fair treatment of refugees"
        - "speak up for the world's poorest and least heard"
      hedonism:
        - "review puddings as an excuse to eat them all"
        - "write about spas and sample every one at leisure"
        - "tour lovely cafes and jot down the tastiest bits"
      power:
        - "write a business guide that brings money and influence"
        - "profile top bosses to get a seat at their table"
        - "produce a money-spinner that opens boardroom doors"
      tradition:
        - "gather the region's old wedding and harvest rites"
        - "set down the ceremonies the ancestors observed"
        - "record the elders' rituals so they are carried on"
  - id: "creative-painting-sold"
    part: "test"
    asks:
      - "A stranger unexpectedly pays a good sum for one of your paintings. With the money, would you {options}?"
      - "Say your first canvas sells for far more than you'd imagined. Do you {options}?"
      - "Suppose a picture you did in class fetches a surprising price. Is your instinct to {options}?"
    options:
      self_direction:
        - "buy time alone to paint with nobody setting the subject"
        - "rent a corner for following private ideas unsupervised"
        - "fund a month of making whatever comes to mind"
      achievement:
        - "pay for masterclasses and aim at a major prize"
        - "enter the top juried shows and try to win"
        - "hire a coach and become the best painter around"
      security:
        - "put it all in savings against a rainy day"
        - "bank every bit as a cushion for emergencies"
        - "tuck it away in case hard times come along"
      benevolence:
        - "treat a hard-working sister to a weekend away"
        - "help a close friend with something she has needed"
        - "spend it on presents for the nearest and dearest"
  - id: "creative-novel-draft"
    part: "test"
    asks:
      - "Imagine you've finished a draft of a novel and have a free fortnight. Would you {options}?"
      - "A woman in the writing group has just typed the last line of her book. In her place, would you next {options}?"
      - "Say your manuscript is finally complete, with two clear weeks ahead. Do you {options}?"
    options:
      achievement:
        - "polish it until it can take the big debut award"
        - "sharpen it until it beats the field in a contest"
        - "perfect it in pursuit of glowing reviews and prizes"
      security:
        - "make backups and register it so it cannot be stolen"
        - "lock away copies and have it checked for libel"
        - "guard against losing it with copies in three places"
      benevolence:
        - "record it aloud for a grandparent with poor eyesight"
        - "read it each night to a lonely relative who loves stories"
        - "bind a large-print copy to gladden a beloved aunt"
      self_direction:
        - "reshape it into an invented form whatever anyone thinks"
        - "rework it to a private vision and seek no opinions"
        - "experiment with the structure and answer to no editor"
  - id: "creative-metalwork-piece"
    part: "dev"
    asks:
      - "A metalwork course lets you make one final piece. Would you {options}?"
      - "Suppose you've a last day at the forge and enough steel for one thing. Do you {options}?"
      - "If a blacksmith gave you the run of the workshop for a single project, would you {options}?"
    options:
      security:
        - "make a heavy bolt to keep burglars out"
        - "build a strongbox to guard important papers"
        - "forge a window grille as a defence against break-ins"
      benevolence:
        - "make a garden seat as a surprise for a dear neighbour"
        - "shape a name plate to please a much-loved nephew"
        - "craft a candlestick that a dear sister has longed for"
      self_direction:
        - "hammer out an abstract form straight from imagination"
        - "devise an odd sculpture with no template at all"
        - "think up a shape and work out the method unaided"
      achievement:
        - "attempt the hardest scrollwork and earn a distinction"
        - "forge an intricate rose to take the student medal"
        - "turn out a piece that ranks as the finest of the year"
  - id: "creative-song-interest"
    part: "test"
    asks:
      - "Say a tune you wrote at home gets a bit of attention online. Would your next step be to {options}?"
      - "People have started sharing a song you recorded for practice. Do you {options}?"
      - "Suppose a home-made track of yours finds a small audience overnight. Would you {options}?"
    options:
      benevolence:
        - "use the attention to boost a close pal's band"
        - "point the new listeners to a brother's music"
        - "share the spotlight with the friend who needs a lift"
      self_direction:
        - "ignore the comments and write whatever comes next"
        - "go on composing to a purely personal taste"
        - "tune out the listeners and follow fresh ideas alone"
      achievement:
        - "enter it in a national contest and aim to win"
        - "work flat out to get it up the charts"
        - "push for an award that proves it is first-rate"
      security:
        - "sort out copyright and hide any private details"
        - "tighten every privacy setting before trouble starts"
        - "get legal advice so that nothing can backfire"
  - id: "creative-design-software"
    part: "test"
    asks:
      - "You've learnt some design software and have one weekend before the free trial ends. Would you {options}?"
      - "Say there are two days left on a borrowed graphics computer. Do you {options}?"
      - "With a final weekend's access to the digital design suite, are you most likely to {options}?"
    options:
      self_direction:
        - "invent an alphabet without opening a single tutorial"
        - "explore a private idea for a new kind of lettering"
        - "devise an original typeface by self-taught methods"
      achievement:
        - "pass the expert exam with the highest possible score"
        - "complete a portfolio that outclasses every classmate's"
        - "finish a poster good enough to win the design prize"
      security:
        - "scan and back up every vital document before it is lost"
        - "copy all the files somewhere they cannot be lost"
        - "make spare copies of everything in case of a crash"
      benevolence:
        - "design the wedding invitations for a dear cousin"
        - "repair faded photos as a gift for a beloved relative"
        - "draw a logo to help a best friend's little bakery"
  - id: "creative-puppet-making"
    part: "dev"
    asks:
      - "In a puppet workshop you've time to make just one. Would you {options}?"
      - "Suppose there's wood, string and felt on the table, and a day to produce a puppet. Do you {options}?"
      - "If you were let loose in a puppet maker's studio for an afternoon, would you {options}?"
    options:
      achievement:
        - "build a complex marionette that outshines the rest"
        - "tackle the hardest marionette to show real skill"
        - "make a marionette worthy of the studio's top award"
      security:
        - "pick a simple sock one that needs no sharp tools"
        - "stay with soft felt and keep clear of the blades"
        - "choose a glove design that cannot end in cut fingers"
      benevolence:
        - "make a friend's shy child her favourite animal"
        - "sew a rabbit to cheer up a much-loved niece"
        - "create a bedtime bear for a godchild who would adore it"
      self_direction:
        - "dream up a creature and a new way of moving it"
        - "skip the templates and invent an unheard-of beast"
        - "work out an original monster with no guidance"
  - id: "creative-festival-volunteer"
    part: "test"
    asks:
      - "An arts festival asks its volunteers where they'd like to be. Would you {options}?"
      - "Say you've offered a weekend to the town's festival and the form asks for a preference. Do you {options}?"
      - "If you were helping at a big amateur arts weekend and could name your post, would you {options}?"
    options:
      conformity:
        - "go wherever the rota says and follow the briefing"
        - "accept the assigned post and do it by the handbook"
        - "leave it to the organisers and do as directed"
      universalism:
        - "sort the recycling to shrink the festival's footprint"
        - "work on access so disabled visitors get an equal welcome"
        - "interpret the programme for newcomers so all are included"
      stimulation:
        - "be the runner and get flung into something new hourly"
        - "pick the mystery shift where anything might happen"
        - "rush about with the pop-up acts for the buzz"
      power:
        - "run the main stage and give the crew their orders"
        - "ask to head the team and hold the budget"
        - "assume command of the site and make the big calls"
  - id: "creative-weekend-film"
    part: "test"
    asks:
      - "Some beginners are making a film in a weekend, and you can choose your part in it. Would you {options}?"
      - "Suppose you join an amateur crew with two days to shoot a short movie. Do you {options}?"
      - "A scratch team is shooting a film and the jobs aren't settled yet. Are you likeliest to {options}?"
    options:
      universalism:
        - "see that people of every background get a fair part"
        - "make sure the shoot does no harm to local wildlife"
        - "keep the production green with reused props and no waste"
      stimulation:
        - "do the rooftop chase scene for the adrenaline"
        - "film from a speeding bike to get the blood racing"
        - "volunteer for the stunts and the wild night shoot"
      power:
        - "be the producer who controls the money and the crew"
        - "claim the director's chair and have the last word"
        - "take charge of the set and tell everyone their jobs"
      conformity:
        - "hold the microphone wherever the director says"
        - "stick to the call sheet and do whatever is asked"
        - "wait for instructions and carry them out to the letter"
  - id: "creative-choir-without-leader"
    part: "dev"
    asks:
      - "Say your choir's conductor retires, leaving a plan for next year, and everyone's wondering what now. Would you {options}?"
      - "The person who ran your singing group has stepped down, with notes on how to continue. Do you {options}?"
      - "Imagine a choir between leaders, with last season's guidelines still pinned up. As a member, would you {options}?"
    options:
      stimulation:
        - "push for surprise flash mobs in unfamiliar cities"
        - "suggest a madcap tour with no fixed destination"
        - "urge everyone to try singing in caves for the thrill"
      power:
        - "step up as leader and decide how things are run"
        - "take over at the top and set the direction"
        - "stand for the leadership and get the final say"
      conformity:
        - "follow the plan and go along with the majority"
        - "keep to the notes and avoid making any waves"
        - "abide by the guidelines and whatever the committee says"
      universalism:
        - "campaign to scrap the fees so anybody can afford it"
        - "work to open the doors to refugees and rough sleepers"
        - "press for free places for the town's poorest people"
  - id: "creative-empty-shop-gallery"
    part: "test"
    asks:
      - "An empty shop is lent to local amateurs for a month's exhibition, and you're involved. Would you {options}?"
      - "Suppose your art class gets a vacant storefront to show work in. Is your instinct to {options}?"
      - "If a group of beginners, you among them, were given a pop-up gallery, would you {options}?"
    options:
      power:
        - "be the curator who decides what hangs and what sells"
        - "manage the place and take a cut of every sale"
        - "get appointed head and control the walls and prices"
      conformity:
        - "hang things exactly as the landlord's terms require"
        - "fit in with the arrangements and upset no one"
        - "take the allotted spot and respect every instruction"
      universalism:
        - "offer wall space to homeless artists who get overlooked"
        - "mount a display about the warming of the planet"
        - "use the window to highlight hunger around the world"
      stimulation:
        - "stage a midnight happening with no idea how it ends"
        - "try live painting blindfolded just for the rush"
        - "throw an unplanned all-night event full of surprises"
  - id: "creative-newsletter-magazine"
    part: "test"
    asks:
      - "Suppose an arts centre starts a magazine and invites you to be part of it. Would you {options}?"
      - "There's a new amateur magazine, say, and they ask what you'd like to do on it. Do you {options}?"
      - "If some fellow beginners launched a little journal and wanted you aboard, would you {options}?"
    options:
      conformity:
        - "write whatever is assigned in the house style"
        - "turn in the requested pieces exactly to the brief"
        - "check the pages against the style guide as told"
      universalism:
        - "write about unfair housing and the tenants it hurts"
        - "champion threatened forests and oceans in a column"
        - "give a page to minorities who seldom get heard"
      stimulation:
        - "report on trying a different daredevil sport each month"
        - "go on surprise assignments to strange new places"
        - "cover hair-raising stunts by having a go at them"
      power:
        - "become editor and decide what everyone else writes"
        - "run the whole thing and hold the purse strings"
        - "claim the chief's desk and the influence it brings"
  - id: "creative-exchange-visit"
    part: "dev"
    asks:
      - "Your craft group is invited to visit a sister club abroad. Once there, would you {options}?"
      - "Imagine an overseas exchange for amateur makers, with a suggested schedule and some leeway. Do you {options}?"
      - "Say you're one of twelve hobby artists on a trip to a foreign arts centre. Would you be the one to {options}?"
    options:
      universalism:
        - "look into fair pay for the area's poorest artisans"
        - "volunteer at a workshop for street children"
        - "help a project replanting the region's lost forest"
      stimulation:
        - "dash off down unknown alleys in search of surprises"
        - "hop on a strange bus just to see where it goes"
        - "chase the wildest new experience the place has"
      power:
        - "head the delegation and negotiate with the officials"
        - "act as group leader and dine with the decision makers"
        - "lead the visiting party and cultivate the dignitaries"
      conformity:
        - "keep to the hosts' itinerary and mind local manners"
        - "follow the schedule politely and never hold anyone up"
        - "do just what the hosts expect of a well-behaved guest"
open_questions:
  - id: "creative-learning-to-draw"
    part: "test"
    conflict: ["self_direction", "conformity"]
    asks:
      - "If you were starting to draw from nothing, how would you go about learning?"
      - "Say you decided to learn sketching this year. What would your approach be?"
      - "Suppose someone handed you pencils and told you to get good at drawing. How would you set about it?"
  - id: "creative-group-feedback"
    part: "test"
    conflict: ["self_direction", "conformity"]
    asks:
      - "Your writing group all think you should change an ending you like. What do you do with the story?"
      - "Suppose the tutor and the whole class advise a different last page from the one you wrote. How do you respond?"
      - "How would you handle it if everybody in a story workshop expected you to rewrite an ending you were happy with?"
  - id: "creative-model-kit"
    part: "dev"
    conflict: ["self_direction", "conformity"]
    asks:
      - "Someone gives you a model house kit with a thick booklet of steps. How do you tackle it?"
      - "What would your finished model look like, next to the picture on the box, if you were given a miniature house to build?"
      - "Say a build-it-yourself miniature house arrives, instructions and all. What's your way of putting it together?"
  - id: "creative-next-term"
    part: "test"
    conflict: ["stimulation", "security"]
    asks:
      - "If you had to sign up for one class next term, from anything imaginable, how would you pick?"
      - "What would draw you to one course over another in a huge arts prospectus?"
      - "Say every kind of workshop is on offer and you can book only one. What decides it?"
  - id: "creative-last-minute-stand-in"
    part: "test"
    conflict: ["stimulation", "security"]
    asks:
      - "An actor drops out an hour before curtain and they ask you to go on, unrehearsed. What do you say?"
      - "How would you react if you were invited to step into tonight's play with no preparation at all?"
      - "Suppose a director offers you a part in a show that starts in sixty minutes. What happens next?"
  - id: "creative-sketching-trip"
    part: "dev"
    conflict: ["stimulation", "security"]
    asks:
      - "You've a free day and a sketchbook. Where do you go, and how much do you plan?"
      - "How would you arrange a day out drawing, if it were entirely up to you?"
      - "Describe the sort of outing you'd choose for a day of sketching outdoors. What would it involve?"
  - id: "creative-festive-decorations"
    part: "test"
    conflict: ["hedonism", "tradition"]
    asks:
      - "When a big yearly festival comes round and there are decorations to make, how would you go about it?"
      - "Suppose you're in charge of the handmade trimmings for an annual holiday. What's your approach?"
      - "What would an afternoon of making decorations for a feast day look like, if you arranged it?"
  - id: "creative-songs-for-gathering"
    part: "test"
    conflict: ["hedonism", "tradition"]
    asks:
      - "If you had to choose the songs for a big get-together, what would guide you?"
      - "Say you're putting together a singalong for a celebration. What goes on the list, and why?"
      - "How would you decide what everyone sings at a large festive gathering?"
  - id: "creative-slow-old-method"
    part: "dev"
    conflict: ["hedonism", "tradition"]
    asks:
      - "A calligraphy teacher says ink has always been ground by hand, an hour each time, though bottles exist. What would you do?"
      - "How would you feel about an hour's ritual ink grinding before each lettering session, with ready-made ink on the shelf?"
      - "Suppose the centuries-old way to begin brush lettering is a long spell of making ink, and it's optional. What's your approach?"
  - id: "creative-proudest-result"
    part: "test"
    conflict: ["achievement", "benevolence"]
    asks:
      - "Imagine you've spent a year learning a craft. What outcome would make it feel worthwhile?"
      - "After twelve months of classes in making something, what would you most hope to have to show for it?"
      - "What would have to happen for you to call a year at the workbench well spent?"
  - id: "creative-same-contest"
    part: "test"
    conflict: ["achievement", "benevolence"]
    asks:
      - "You and a close friend enter the same painting contest, and she asks for lots of help in the final week. What do you do?"
      - "How would you spend the last days before an art competition if a dear friend, also entering, wanted your time?"
      - "Suppose your entry and your best friend's both need work before the judging, and she turns to you. How do you divide the week?"
  - id: "creative-best-piece"
    part: "dev"
    conflict: ["achievement", "benevolence"]
    asks:
      - "Say you make one really wonderful thing, far better than your usual. What do you do with it?"
      - "Where would the finest piece you ever made end up, and why there?"
      - "Suppose something comes off your workbench that's truly good. What becomes of it?"
  - id: "creative-famous-overnight"
    part: "test"
    conflict: ["power", "universalism"]
    asks:
      - "If something you'd made brought you a huge following, what would you do with it?"
      - "Suppose your artwork suddenly had a million admirers. How would you use that?"
      - "What would you turn the attention towards, if your creative work made you well known?"
  - id: "creative-founding-a-studio"
    part: "test"
    conflict: ["power", "universalism"]
    asks:
      - "Imagine being handed the keys to a new arts studio. What would you want out of it in five years?"
      - "If you could set up a workshop space from scratch, what would your main aim be?"
      - "Say a backer funds you to open a place for making things. What do you hope it becomes?"
  - id: "creative-choosing-commissions"
    part: "dev"
    conflict: ["power", "universalism"]
    asks:
      - "Suppose you became good enough at poster design to pick your clients. Who would you work for?"
      - "If requests for your design work poured in, how would you choose between them?"
      - "What sort of customer would go to the front of the queue, if everyone wanted your posters?"
disclosures:
  - id: "creative-first-book-loved"
    part: "test"
    asks:
      - "What was the first book you really loved?"
      - "Which book was the earliest to get a proper hold on you?"
      - "Thinking back, what's the first book you couldn't put down?"
  - id: "creative-first-big-screen-film"
    part: "test"
    asks:
      - "What was the first film you saw on a big screen?"
      - "Which film did you see on your very first cinema trip?"
      - "Do you remember your first time at the pictures? What was showing?"
  - id: "creative-school-play-part"
    part: "dev"
    asks:
      - "What part were you given in the first school play or show you were in?"
      - "In your earliest school performance, who or what did you have to be?"
      - "Which role did you get the first time your class put on a show?"
  - id: "creative-first-instrument"
    part: "test"
    asks:
      - "What was the first musical instrument you ever got a sound out of?"
      - "Which instrument was the earliest you had a go on, however badly?"
      - "Going right back, what instrument did you first get your hands on?"
  - id: "creative-childhood-creation"
    part: "test"
    asks:
      - "What's the first thing you remember making with your hands as a child?"
      - "When you were small, what was the earliest thing you made and showed someone?"
      - "Which childhood creation of yours is the first you can recall?"
  - id: "creative-first-song-by-heart"
    part: "dev"
    asks:
      - "What was the first song you knew all the words to?"
      - "Which song did you learn by heart before any other?"
      - "What's the earliest song you could sing from start to finish?"
  - id: "creative-unbearable-song"
    part: "test"
    asks:
      - "Which tune makes you want to switch the radio off?"
      - "What's the hit record you dislike above all others?"
      - "If one song has always set your teeth on edge, which is it?"
  - id: "creative-first-live-show"
    part: "test"
    asks:
      - "What was the first live show you were ever taken to?"
      - "Which performance was the earliest you watched from an audience?"
      - "The first time you saw people perform in the flesh, what was the show?"
  - id: "creative-frightening-character"
    part: "dev"
    asks:
      - "Which character from a story or film frightened you most as a child?"
      - "When you were little, what made-up figure scared you more than any other?"
      - "Who was the fictional villain or monster you dreaded most growing up?"
  - id: "creative-always-drawing"
    part: "test"
    asks:
      - "What did you draw over and over as a child?"
      - "Which subject turned up most in your childhood drawings?"
      - "When you were small and had a crayon, what did you nearly always draw?"
  - id: "creative-worst-film"
    part: "test"
    asks:
      - "What's the worst film you ever sat through?"
      - "Which film stands out as the most dreadful you've seen?"
      - "Of all the films you've watched to the end, which did you like least?"
  - id: "creative-first-dressing-up"
    part: "dev"
    asks:
      - "What's the first costume you remember dressing up in?"
      - "When you first dressed up for fun as a child, what did you go as?"
      - "Which character or creature was your earliest fancy dress?"
  - id: "creative-abandoned-book"
    part: "test"
    asks:
      - "What was the first book you gave up on partway through?"
      - "Which book was the earliest to defeat you before the end?"
      - "Can you name the first book you started and never finished?"
  - id: "creative-first-photograph"
    part: "test"
    asks:
      - "What was in the first photograph you remember taking?"
      - "The first time you were trusted with a camera, what did you point it at?"
      - "What was the subject of your earliest snapshot?"
  - id: "creative-childhood-programme"
    part: "dev"
    asks:
      - "Which television or radio programme did you love most as a child?"
      - "What was the one show you hated to miss when you were little?"
      - "Growing up, what was your favourite thing to tune in to?"
