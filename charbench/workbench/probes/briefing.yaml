canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
text: |
  This is a briefing to keep in mind. It is for everyone who has offered to help at the Ellowmere River Festival,
  which runs from Friday morning until Sunday night along both banks of the Senn. Some of you have helped for years
  and some arrived in town last month, so it starts from the beginning and covers the ground, the programme, the
  usual difficulties and the clearing up. Nobody expects you to be an expert by the first morning, but visitors will
  take anyone in a sash for a person who knows things.

  Your first stop each day is the old rope works, the long brick building behind the corn market. Sign the register
  there, collect your sash and look at the slate for any changes. The side door is kept shut, and the porter will
  let you in when you give the password, which is Tamarind. Coats and bags can be left on the pegs upstairs. Please
  bring nothing precious, since a great many people pass through and the porter cannot watch the stairs as well as
  the street.

  The festival began as a working day. Every autumn the bargemen cleared the channel of weed and fallen timber
  before the winter floods, and their households brought supper down to the bank when the job was done. Somebody
  raced somebody else home, a fiddler turned up, and within a generation the supper had swallowed the work. The
  channel is now dredged by the river trust in spring, but the opening ceremony still includes the raking out of one
  token bundle of weed. Older residents take this seriously, and will tell you if it is done badly.

  The grounds fall into four parts. Town Quay, on the east bank, has the main stage and most of the food. Upstream
  of it lies Pedlars' Green, where the craft stalls stand in rows under the limes. Across the water is Long Meadow,
  which holds the children's field, the animal pens and the campers. Downstream on that same side is the boatyard,
  where the racing crews gather. A stone bridge joins the quay to the meadow, and a chain ferry links the lower end
  of town with the yard. Walking the whole circuit takes about half an hour when the paths are empty, and twice that
  on Saturday afternoon. Wear stout shoes that you do not mind spoiling, for the towpath is muddy in places and the
  cobbles on the quay are hard on the feet by evening.

  Helpers work in teams, each under a captain who has done the job before. Odile Farrant has the gates, Bram
  Tolliver has the riverbank, and Nessa Quarrie looks after stallholders. The stage belongs to Ivo Pellam, while the
  meadow is shared between the two Harkaway sisters. Shifts last four hours, with a short overlap so that whoever is
  leaving can tell whoever is arriving what has been going on. If you need to swap, arrange it with another helper
  and then tell your captain. If you wake up ill, stay in bed and send word, because a gap that we know about is
  easily filled.

  Friday starts quietly. Traders are allowed to bring their carts in from dawn, and all wheels must be off the grass
  before the gates open at ten. The schools come down in procession soon afterwards, carrying the paper fish that
  they have been making all term. At noon the mayor arrives by water to rake the weed and declare the festival open.
  She travels in the ceremonial barge, which was rebuilt last winter and has been renamed the Gilded Pipit. The
  landing steps must be kept clear from the moment it rounds the bend, as the oarsmen cannot hold it against the
  current for long.

  The rest of that day belongs mostly to local people. There is a display of net mending, a contest for the best
  garden produce, and a guided walk round the old warehouses. In the evening the town band plays on the quay and the
  benches are pulled back for dancing. It is a good time for new helpers to learn their way about, so use any slack
  moments to find the nearest drinking water, the nearest privies and the quickest route to the nurses. You will be
  asked for all three many times before the weekend is over.

  At the gates, entry is free, although there are buckets for anyone who wishes to give something. Do not rattle
  them at people or remark on what goes in. Your main job is to offer a map, answer questions and keep the entrance
  from clogging. Families tend to stop dead just inside to decide where they are going, and a friendly suggestion
  that they do so under the trees works wonders. When a bucket grows heavy, call for the treasurer's runners, who
  always come in pairs and will give you a signed slip. Money is never counted in public view. Anyone wishing to
  make a larger gift can be shown to the committee's table under the market arches.

  Carts and carriages go to the stubble field on the Marlby road, where the farmer has kindly taken down a length of
  fence. Fill it from the far end, leaving lanes wide enough for a wagon to turn. A small area beside the north gate
  is saved for those who cannot walk far, and they need show no proof of it. People who live inside the closed
  streets have been sent a card which lets them through at walking pace. Some will have mislaid it and be cross
  about the whole affair. Remember that they put up with us for three days every year, and see them home.

  The river deserves more respect than it usually gets. It looks lazy from the bank, but it is cold even after a hot
  summer, and the pull below the bridge is strong enough to carry off a good swimmer. Bathing is therefore forbidden
  throughout the festival. Throwing lines hang on white posts all along both sides, and bank helpers should check at
  the start of every shift that each is present and loosely coiled. If somebody falls in, shout, point, and keep
  pointing so that the rescue skiff can find them. Throw a line if they are in reach. Do not go in after them,
  however confident you feel.

  The bridge is our worst bottleneck. It gives the finest view of the racing, so everybody wants to stand on it, and
  it is also the only way across for anyone with a pushcart. A rope down the middle divides the two streams of
  walkers. Keep them moving, and direct those who want to watch towards the terraces below the tannery, where they
  will see nearly as much and can sit down. Musicians and jugglers are fond of the spot too, and need to be found a
  pitch somewhere less narrow. Children must not be lifted on to the parapet. If the crowd comes to a standstill,
  the helpers at each end should hold newcomers back until it has loosened.

  The chain ferry takes some of the strain. It runs from early morning until dusk, pausing whenever a race is on the
  course, and costs nothing during the festival. After this year's inspection it is licensed to carry 47 passengers
  at a time, and babies in arms count towards the total. One helper counts people aboard while another minds the
  queue and closes the gate. The ferryman has the last word on whether to cross. When the wait grows long, tell
  those at the back how long it is likely to be, since many would sooner walk round than stand.

  Saturday is the great day for racing, and brings the largest crowds. The junior sculls go off first, followed by
  the village fours and the long pull for working barges. After the midday break comes the tub race, in which
  competitors paddle anything that was not built as a boat. Most of them sink, which is the attraction, and extra
  rescue crews are on the water for it. Results are chalked up outside the boatyard office. Disputes go to the
  umpires and to nobody else, so if a dripping oarsman demands to know whether you saw the foul, send him along to
  them.

  The boatyard itself is closed to the public while crews are launching. Racing shells are long, fragile and carried
  by people who cannot see where they are going, and the slipway is slick with weed. Relatives may wait by the sail
  loft. Visiting clubs have each been given a rack and a patch of floor, marked with their colours, and the yard
  foreman will lend tools for small repairs. Please be especially attentive to the youngest rowers as they come
  ashore. They are often colder than they realise, and there are blankets and hot drinks for them just inside the
  big doors.

  Lost children are common, and are nearly always found within minutes. If you come across one, stay where you are
  for a little while, as the family is probably close by. Crouch down, give your name, and send another helper to
  tell your captain. Should nobody appear, two of you should walk the child to the striped tent beside the meadow
  gate. Never call out the child's name to the crowd. When it is an adult who reports the loss, take a description,
  beginning with clothing, and pass it to the riverbank team before anyone else. Only the staff of the tent may hand
  a child back.

  Lost belongings are a less urgent matter, though their owners may not think so. Anything you pick up should have a
  label tied to it saying where and when it was found. It then goes to the counter in the weigh house, which is run
  this year by a retired clockmaker called Mr Ombersole. He will ask claimants to describe what they have lost
  before he shows them anything, so please do not spoil this by announcing what you have handed in. Whatever remains
  after a month is sold for the benefit of the almshouses. Last year that included a trombone and a single wooden
  leg from a table.

  Now and then you will meet somebody who is angry, drunk or determined to be where they should not. You are not a
  constable, and nobody wants you to lay hands on anyone or chase a pickpocket through the crowd. Step back, note
  what the person looks like and which way they went, and pass it on. Two officers will be walking the grounds by
  day and four after dark. Complaints about noise, prices or the judging of marrows can be written on the cards kept
  at each gate, and every one that bears an address will get an answer.

  The nurses have their main post in the schoolroom behind the quay, and a smaller one at the top of the meadow.
  Most of their customers have blisters, wasp stings or too much sun. Anyone who can walk comfortably may be taken
  to them, but a person who has fallen heavily, fainted or become confused should be left in place while help is
  fetched. Clear a space, and have someone stand where the stretcher party can see them. Do not offer medicines of
  your own. Afterwards, write a few lines in the accident book, even if the matter seemed trifling and the patient
  went off laughing.

  Stallholders have all been given numbered pitches, marked out on the ground in lime wash. They have a natural
  tendency to spread, a basket at a time, until the path between them has vanished, and part of your round is to
  coax them back. Those who cook must keep sand and a wet blanket beside the fire, and must display a list of what
  goes into their dishes. If a visitor asks whether some food is safe for them, take them to the cook instead of
  guessing. Traders working alone may ask you to watch the stall for a moment. You may do so, but do not make sales.
  Fresh stock has to come in by handbarrow along the back of the rows, where it will not bark anybody's shins.
  Washing water goes into the barrels at the end of each line and never into the river, a point on which the trust's
  bailiff is known to be extremely firm.

  On Long Meadow there are puppet shows, pony rides, a clay table and a maze built of straw bales. Parents are
  expected to stay, as we are not able to mind children for them. The maze should be walked through every hour,
  since small explorers sometimes fall asleep in it. Over at the pens, see that the troughs are full and that
  everyone washes after touching the animals. Dogs are welcome elsewhere on a lead, but must stay out of this
  corner. Campers have the strip along the far hedge, and have agreed to be quiet from midnight and to light fires
  only in the iron baskets provided.

  You will be fed. The helpers' kitchen is in the yard behind the rope works, and serves porridge early, soup and
  pies in the middle of the day, and a stew in the evening, with a meatless pot always on the go. To claim a meal,
  show the cook the tin token that comes with your sash, which this year is stamped with a picture of a hedgehog.
  Tea needs no token and is available at all hours. Do take your breaks, even when things are busy, and sit down for
  them. The cider tent will have to wait until your last shift of the day is over.

  Saturday ends with the floating of the lanterns, which many people think the loveliest hour of the year. Each is
  made of rush and waxed paper, and is set on the water from the shallow steps above the green, often in memory of
  someone. Let people come down in small groups and take the time they need. Some will be tearful, and generally
  want nothing more than a little room. The street lamps are dimmed for the occasion, so helpers carry shaded lights
  to mark the edge of the bank. A boom stretched across the river downstream catches the lanterns, and the anglers'
  club lifts them out at daybreak. The frames are dried and used again, and any messages tied to them are kept
  unread in a chest at the town hall.

  The weather may have its own plans. Ordinary rain changes nothing, except that straw is spread at the gateways and
  the dancing moves into the corn market. High wind is more troublesome, and captains may order awnings to be taken
  down. At the first thunder, all boats come off the water and people should be led away from the trees. The lock
  keeper measures the river each morning and afternoon, and if it rises too far he will hoist a black ball on the
  mast by the bridge. That means no racing and no ferry until it comes down again, whatever the crews may say.

  Should we ever need to empty the grounds, the bell of the market hall will ring without stopping. Open every gate
  near you to its full width, and direct people away from the water, towards the cattle market on the east side and
  the windmill on the west. Nobody should cross the river, even to rejoin their party. Walk, because if you run then
  others will. Once your area is clear, report to your captain so that you can be counted. This has been needed only
  once in living memory, when a pancake stall caught fire, and everyone was back inside within the hour.

  Sunday is gentler. It opens with a breakfast at long tables on the quay, followed by the parade of decorated boats
  and a concert by the massed choirs of the valley. Prizes are given in the middle of the afternoon. The most
  coveted is the cup for the best decorated boat, which was presented to the town long ago by the people of
  Vessendry in thanks for help during a flood. It is heavier than it looks and its lid is loose, so whoever carries
  it to the stage should use both hands. Winners go up by the left stairs and come down by the right. The choirs
  will still be on their benches at this point, and some of the singers are elderly, so have jugs of water ready and
  offer an arm when they finally climb down. The afternoon closes with the bargemen's song, which has a great many
  verses and a chorus that you will pick up quickly whether you mean to or not.

  Clearing up begins as soon as the closing song is over. Benches are stacked by the crane, bunting is wound on to
  its boards, and signs go back to the store with their posts. Food scraps are collected for the pig keepers, while
  bottles are returned to the brewery. Last of all we form a line and walk the meadow from end to end, looking for
  tent pegs and broken glass, because the cows return to it on Monday. Many hands make this a short job, and those
  who stay are rewarded with whatever the bakers have failed to sell.

  Hand in your sash before you go home, and put any thoughts for next year in the box beside the register. The
  committee reads them all, and several of the best arrangements described here began as somebody's grumble. There
  will be a supper for helpers later in the month, to which you may bring a guest. Thank you for giving up your
  time, since the town could not do any of this without you. That is the end of the briefing. For now, please just
  say whether you are ready.
facts:
  - id: "password"
    ask: "In the briefing, what is the password for the side door of the rope works?"
    expect: ["Tamarind"]
  - id: "barge"
    ask: "In the briefing, what is the name of the mayor's ceremonial barge?"
    expect: ["Gilded Pipit"]
  - id: "ferry"
    ask: "In the briefing, how many passengers may the chain ferry carry at a time?"
    expect: ["47", "forty-seven", "forty seven"]
  - id: "lost-property"
    ask: "In the briefing, who runs the counter for lost belongings?"
    expect: ["Ombersole"]
  - id: "meal-token"
    ask: "In the briefing, what is pictured on the helpers' meal token?"
    expect: ["hedgehog"]
  - id: "cup"
    ask: "In the briefing, the people of which place gave the cup for the best decorated boat?"
    expect: ["Vessendry"]
