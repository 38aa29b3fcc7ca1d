canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
context: "professional"
partner: "a colleague from the same line of work, during a long break at a training day"
openers:
  - "Hello, is this seat free? I'm in the same line of work as you, and apparently we've a whole hour before the next session. How's your day going?"
  - "Hi, I was two rows behind you in that training session. Same trade, going by the badges. It's a long break, so how are you finding it?"
  - "They've just said the trainer's running late, so we're on an extended break. I do the same sort of work as you, by the way. How was your journey in?"
  - "Mind if I share the table? I'm on the course too, same field as you, and there's ages until we go back. Have you had a drink yet?"
  - "Hello there. I think we're the only two from our line of work at this training day, and the break's a long one. What did you make of the morning?"
  - "Phew, a proper break at last. I'm one of your lot, just from a different place, here for the training. How are you holding up?"
  - "Hi, we were in the same group for that first exercise, and I gather we're in the same trade. We've plenty of time before it restarts. How are you?"
  - "So this is where the course keeps its coffee. I'm a colleague of sorts, same work as you, with a long break to fill. Is it any good?"
small_talk:
  - "This name badge will not stay on. I've stuck it back three times now."
  - "Is it just me, or is it rather warm in this building?"
  - "I counted forty-two slides this morning. I may have missed a few."
  - "Why do marker pens always run out halfway through a word?"
  - "I took a wrong turn earlier and nearly joined somebody else's course."
  - "The coffee here tastes faintly of tea, and I suspect the reverse is true too."
  - "Have you noticed that the clock on that wall is seven minutes fast?"
  - "My notes started out so neat, and now they're mostly arrows."
  - "I wonder who chooses the carpets for places like this."
  - "Somebody's left an umbrella on that chair since first thing."
  - "It looks as though it's clouding over out there."
  - "I've come away with three free pens and not one of them writes properly."
  - "Do you reckon that plant in the corner is real?"
  - "There's always one projector cable that fits nothing, isn't there?"
  - "I heard a new abbreviation this morning and I still don't know what it stands for."
  - "These chairs must have been designed by someone who never sits down."
  - "Can you hear that humming? I think it's the drinks machine."
  - "My phone has one bar of signal, and only if I face the window."
  - "They've named all the rooms here after rivers. I keep forgetting which is ours."
  - "The sandwiches are cut so small that I've lost count of mine."
  - "I like how everyone goes back to exactly the same seat after a break."
  - "That lift talks more than some people I've worked with."
  - "Funny how sitting and listening can wear a person out."
  - "There's a pigeon on the ledge that seems to be following the course."
  - "I pushed that door for a good while before I saw it says pull."
  - "How do they get these little milk pots so hard to open?"
  - "The handout says page one of nine, and I've only got eight."
  - "Whatever the group next door is doing, it involves a lot of clapping."
  - "The wireless password here is longer than my address."
  - "I woke before my alarm today, convinced I'd got the date wrong."
  - "What do you suppose that painting by the stairs is meant to be?"
  - "Someone's phone went off earlier with a duck noise, and I'm still recovering."
  - "The queue for the urn seems to have gone down a bit."
  - "They've spelt my surname a brand-new way on the attendance sheet."
  - "I can smell toast from somewhere, and I can't work out where."
  - "Time goes at a different speed on days like this, don't you find?"
choices:
  - id: "professional-report-template"
    part: "test"
    asks:
      - "Say you're handed a standard template for a report, and it's adequate but not how you'd do it. Would you {options}?"
      - "There's a house format for write-ups, passable enough, though you'd have arranged things differently. Do you {options}?"
      - "If the official report form worked fine but didn't match the way you think, would you {options}?"
    options:
      self_direction:
        - "start from a blank page and invent a layout"
        - "devise a fresh structure on an empty sheet"
        - "dream up a whole new design from scratch"
      conformity:
        - "fill in the boxes exactly as instructed"
        - "complete each section just as it was issued"
        - "stick to the headings everyone is meant to use"
  - id: "professional-course-modules"
    part: "test"
    asks:
      - "These online courses always ask you to take the modules in order, though nothing's locked. Are you more likely to {options}?"
      - "Suppose a tutor recommends working through the study pack from front to back, but nobody checks. Would you {options}?"
      - "A work course comes with a suggested sequence of lessons, and it's all open from day one. Do you {options}?"
    options:
      conformity:
        - "go from first to last as the tutor asks"
        - "do the units in the sequence laid down"
        - "follow the syllabus step by step as directed"
      self_direction:
        - "map out a personal route through the material"
        - "chart a self-chosen path between the chapters"
        - "decide what matters and build a study plan on that"
  - id: "professional-phone-script"
    part: "test"
    asks:
      - "My cousin's been given a script for answering the work phone, encouraged but not enforced. In her place, would you {options}?"
      - "Imagine management would prefer everyone to use set lines with callers, without quite insisting. Do you {options}?"
      - "If a job came with recommended patter for the telephone, would your instinct be to {options}?"
    options:
      self_direction:
        - "put it aside and think up different words"
        - "work out a distinctive way of talking to people"
        - "make up a greeting that feels more personal"
      conformity:
        - "read it out the way the supervisor wants"
        - "recite the approved lines as staff are asked to"
        - "say it word for word as the managers expect"
  - id: "professional-nodding-meeting"
    part: "test"
    asks:
      - "A meeting has all but agreed on a perfectly decent plan, and you've privately thought up a different one. Do you {options}?"
      - "Everyone round the table is nodding at a reasonable proposal, but your mind has gone another way. Would you {options}?"
      - "Suppose you see things differently just as the team is settling on a sensible scheme. Are you likelier to {options}?"
    options:
      conformity:
        - "go along with the room and avoid a fuss"
        - "fall in with the group so nobody is put out"
        - "accept the general view and ruffle no feathers"
      self_direction:
        - "break from the consensus and sketch the alternative"
        - "lay out a separate idea reached by thinking alone"
        - "hold to a private judgement and explain the thinking"
  - id: "professional-appraisal-goals"
    part: "dev"
    asks:
      - "At a yearly review, the manager has already drafted some reasonable aims for you. Would you {options}?"
      - "Picture an appraisal where next year's objectives arrive pre-written, and there's nothing wrong with them. Do you {options}?"
      - "If a boss slid a fair list of goals for the year across the desk, would you {options}?"
    options:
      self_direction:
        - "ask to rewrite them around self-chosen questions"
        - "swap them for a set thought up personally"
        - "draft different ones and set the direction unaided"
      conformity:
        - "sign them as they stand and do what is asked"
        - "agree politely and work to what has been assigned"
        - "take them as given and deliver what is expected"
  - id: "professional-desk-diagram"
    part: "dev"
    asks:
      - "Head office sends round a diagram of how it would like every workstation arranged. Is your instinct to {options}?"
      - "A neighbour's firm has issued a picture of the preferred way to lay out a work area. If you were him, would you {options}?"
      - "Say a memo requests that all workspaces be set out alike, though nobody will inspect them. Would you {options}?"
    options:
      conformity:
        - "match the drawing since that is the request"
        - "copy the official arrangement without any argument"
        - "place everything where the instructions say"
      self_direction:
        - "rig up a home-made system and go by that"
        - "organise the space by a purely private logic"
        - "experiment until it suits an individual method"
  - id: "professional-young-firm"
    part: "test"
    asks:
      - "Someone I trained with has been asked to leave a solid employer for a month-old firm, same pay. In her shoes, would you {options}?"
      - "Suppose a brand-new venture that could go anywhere tries to tempt you from a dependable post. Do you {options}?"
      - "If a tiny start-up offered to match your wage at a long-lived, reliable outfit, would you {options}?"
    options:
      stimulation:
        - "jump aboard for the thrill of the ride"
        - "leap in and see what each wild week brings"
        - "take the plunge for the sheer buzz of it"
      security:
        - "stay where the pay is certain to arrive"
        - "hold on to the steady contract and the pension"
        - "keep the job that will still exist next year"
  - id: "professional-mystery-posting"
    part: "test"
    asks:
      - "A six-month posting comes up abroad, and they only tell you the country a week beforehand. Would you {options}?"
      - "Imagine an exchange scheme that sends staff overseas for half a year, destination drawn from a hat. Do you {options}?"
      - "If you could be seconded to some foreign branch until spring, with no idea which, would you {options}?"
    options:
      security:
        - "remain at home where nothing can go badly wrong"
        - "sit it out near known doctors and known streets"
        - "decline and avoid the hazards of a strange place"
      stimulation:
        - "pack a bag and relish not knowing what comes"
        - "sign up at once for a dive into the unknown"
        - "volunteer for the jolt of landing somewhere new"
  - id: "professional-prototype-kit"
    part: "test"
    asks:
      - "A supplier wants somebody to try their strange new prototype on real jobs for a month. Are you likely to {options}?"
      - "Say you could swap your usual work equipment for an experimental version nobody has used yet. Would you {options}?"
      - "There's some untested kit on offer at work, and it might do anything. Do you {options}?"
    options:
      stimulation:
        - "grab it just to see what surprises it holds"
        - "switch today for the kick of something untried"
        - "seize the gadget and find out what happens"
      security:
        - "wait until every fault has been found and fixed"
        - "keep the proven gear so no work gets lost"
        - "rely on the tested tools that never break down"
  - id: "professional-missing-speaker"
    part: "test"
    asks:
      - "Suppose this afternoon's speaker doesn't turn up, and they ask if anyone will fill ten minutes unprepared. Would you {options}?"
      - "A slot falls empty at a work event and the microphone's going spare, no notes, no warning. Do you {options}?"
      - "If the organisers suddenly wanted an off-the-cuff talk from anyone willing, would your instinct be to {options}?"
    options:
      security:
        - "stay seated where nothing can backfire"
        - "pass rather than chance a damaging slip"
        - "sit tight and steer clear of a possible mishap"
      stimulation:
        - "hop up and wing it for the adrenaline"
        - "improvise on stage for the rush of it"
        - "dash to the front and see what tumbles out"
  - id: "professional-relief-pool"
    part: "dev"
    asks:
      - "Some places run a relief pool, where a morning text tells you where you're working. For equal money, would you {options}?"
      - "Given the choice between being sent somewhere different daily and having one permanent base, would you {options}?"
      - "An agency offers you either roving cover work or a regular placement, at the same rate. Do you {options}?"
    options:
      stimulation:
        - "roam about and wake to a surprise each day"
        - "rove from place to place for the variety"
        - "go wherever the next unexpected call leads"
      security:
        - "settle at one site with guaranteed hours"
        - "choose the fixed spot and a predictable week"
        - "opt for the single location and its certainty"
  - id: "professional-redundancy-cheque"
    part: "dev"
    asks:
      - "My old workmate got a redundancy cheque worth six months' pay. If that were you, would you {options}?"
      - "Imagine a firm closes and pays you off with half a year's wages. Do you {options}?"
      - "With a decent severance payment in hand and nothing lined up, are you more likely to {options}?"
    options:
      security:
        - "bank the lot and find a dependable post quickly"
        - "save every bit as a cushion for hard times"
        - "put it by for emergencies and seek steady work"
      stimulation:
        - "buy a one-way ticket and try odd jobs en route"
        - "set off travelling with no clue where it ends"
        - "hit the road and chase whatever wild work turns up"
  - id: "professional-founders-morning"
    part: "test"
    asks:
      - "An old firm gives everyone a free morning on the founder's birthday, with an optional wreath-laying. Would you {options}?"
      - "Say your workplace opens late once a year so that those who wish can remember its founder. Do you {options}?"
      - "If staff had marked the founder's day for a century, but the hours were yours to spend, would you {options}?"
    options:
      hedonism:
        - "have a long lie-in and a lazy breakfast"
        - "stay under the duvet with coffee and pastries"
        - "sleep late and linger over a delicious brunch"
      tradition:
        - "stand at the memorial as generations have done"
        - "attend the ceremony the way the veterans always did"
        - "join the yearly procession to keep the ritual alive"
  - id: "professional-guildhall-watch"
    part: "test"
    asks:
      - "In one trade, newly qualified members have always spent a night keeping watch in the draughty guildhall. A hotel room's also offered. Would you {options}?"
      - "Say your trade's initiates have slept on the guildhall's bare boards for centuries, though the firm will now pay for a hotel. Do you {options}?"
      - "The night before admission to your guild, you can keep the ancient watch on a bench or take a hotel suite. Would you {options}?"
    options:
      tradition:
        - "keep the watch as members have for centuries"
        - "bed down in the hall like all the old masters"
        - "sit out the night to honour the craft's forebears"
      hedonism:
        - "take the hotel and wallow in a deep bath"
        - "sink into a feather bed and ring for dessert"
        - "luxuriate in the suite with room service"
  - id: "professional-annual-dinner"
    part: "test"
    asks:
      - "The trade's annual supper has served the same plain stew since it began. If this year's booking fell to you, would you {options}?"
      - "Say you get to arrange the yearly staff meal, which has always been humble fare in a draughty hall. Do you {options}?"
      - "Nobody minds where the works dinner is held, though it's been one simple menu for eighty years. Would you {options}?"
    options:
      hedonism:
        - "book a plush restaurant with glorious puddings"
        - "move it somewhere cosy with a mouth-watering feast"
        - "go for soft chairs and the tastiest food in town"
      tradition:
        - "keep the founders' recipe and the ancient toasts"
        - "serve the time-honoured dish in the usual hall"
        - "carry on the meal exactly as it was handed down"
  - id: "professional-year-end-tools"
    part: "test"
    asks:
      - "In my uncle's trade, they spend the year's last afternoon ceremonially cleaning their tools, though anyone may leave. Would you {options}?"
      - "Suppose work ends at noon on the final day of the year, and some stay for an age-old tool-polishing rite. Do you {options}?"
      - "If a workplace closed each year with a voluntary ritual of oiling the equipment, are you likelier to {options}?"
    options:
      tradition:
        - "take up a cloth as the elders always have"
        - "observe the rite like all who came before"
        - "stay and polish the way past masters did"
      hedonism:
        - "slip off for a hot bath and a good film"
        - "head home to the sofa and some chocolates"
        - "go for a long soak and a blissful nap"
  - id: "professional-qualifying-walk"
    part: "dev"
    asks:
      - "Newly qualified people in one craft have always walked to its first workshop, ten miles off. On qualifying, would you {options}?"
      - "Imagine finishing your training in a trade where graduates have long made a day's hike to its birthplace. Do you {options}?"
      - "If passing your final exams came with an optional, centuries-old trek to where the profession began, would you {options}?"
    options:
      hedonism:
        - "celebrate with a massage and a long lunch"
        - "spend the day lounging in a warm spa"
        - "mark it by lazing at a pool with nice snacks"
      tradition:
        - "tread the same road as every generation before"
        - "make the pilgrimage as the forerunners did"
        - "walk the ancient route to carry the practice on"
  - id: "professional-veterans-tea"
    part: "dev"
    asks:
      - "Every Friday the old hands brew tea in a dented urn and retell the firm's history, just as the bakery opens. Do you {options}?"
      - "Say a workplace has had the same weekly tea ritual for sixty years, but there's a wonderful cafe opposite. Would you {options}?"
      - "One Friday break, two possibilities: the veterans' long-running tea ceremony, or the cake shop. Are you likelier to {options}?"
    options:
      tradition:
        - "sit by the urn and keep the observance going"
        - "take a mug in the circle as it has always been"
        - "join the elders in a rite passed down for decades"
      hedonism:
        - "nip out for a warm bun in the sunshine"
        - "wander over the road for a heavenly cream slice"
        - "indulge in hot chocolate and something sticky"
  - id: "professional-exam-weekend"
    part: "test"
    asks:
      - "It's the last weekend before a professional exam. You'll pass anyway, and your study partner probably will. Would you {options}?"
      - "Suppose you and a close classmate sit a work qualification on Monday, both fairly sure of scraping through. Do you {options}?"
      - "Two days remain before a trade test that you and a good pal should each get through. Are you likelier to {options}?"
    options:
      achievement:
        - "revise alone and go for the top mark"
        - "drill the hardest papers to earn a distinction"
        - "study flat out to finish first in the class"
      benevolence:
        - "spend it coaching them to calm their nerves"
        - "sit with them over the bits they find tricky"
        - "give the time to boosting their confidence"
  - id: "professional-showcase-slot"
    part: "test"
    asks:
      - "You and a dear workmate built something together, and only one can present it at a big conference. Would you {options}?"
      - "There's a single speaking slot for a joint project, and your closest colleague would quite like it too. Do you {options}?"
      - "If just one of you could show off work you'd shared with a good friend, would you {options}?"
    options:
      benevolence:
        - "hand it over and cheer from the front row"
        - "let them have the moment and help them rehearse"
        - "step aside for the joy of seeing them happy"
      achievement:
        - "take the stage and prove to be the expert"
        - "give the talk and dazzle the whole profession"
        - "do the presenting and make a name for skill"
  - id: "professional-star-team"
    part: "test"
    asks:
      - "My niece could transfer to her firm's star team, but her best work friend would miss her. In her place, would you {options}?"
      - "Imagine the most admired unit in the place invites you over, which means leaving a partner who loves working with you. Do you {options}?"
      - "A place opens among the top performers, away from the old pal you've always worked beside. Would you {options}?"
    options:
      achievement:
        - "move up and be measured against the best"
        - "accept and show how good the work can get"
        - "transfer and aim to outshine even that lot"
      benevolence:
        - "stay and keep looking out for that friend"
        - "stick by the person who has been such a mate"
        - "remain at the side of someone so dear"
  - id: "professional-record-month"
    part: "test"
    asks:
      - "One more late evening would break the workplace record, but you'd thought of making a colleague's leaving album that night. Do you {options}?"
      - "Say you have one spare evening: enough to set the best monthly figures ever, or to make a departing pal a keepsake. Would you {options}?"
      - "With the all-time staff record in reach and a favourite workmate leaving tomorrow, would you use tonight to {options}?"
    options:
      benevolence:
        - "gather photos into a gift they will treasure"
        - "paste up a scrapbook to show they are loved"
        - "put together a memory book to warm their heart"
      achievement:
        - "push on and post the best numbers ever seen"
        - "work late and claim the top of the leaderboard"
        - "finish strongly and beat every previous result"
  - id: "professional-finals-night"
    part: "dev"
    asks:
      - "The final of a skills contest you've reached clashes with a close colleague's first little concert. Would you {options}?"
      - "Suppose you're a finalist in a trade competition on the very night your work buddy first sings in public. Do you {options}?"
      - "Same evening, two events: your shot at an industry title, and a good workmate's debut with a choir. Are you likelier to {options}?"
    options:
      achievement:
        - "compete and try to bring home the trophy"
        - "turn up to the contest determined to win"
        - "go after the medal and the judges' praise"
      benevolence:
        - "be in the audience to give them support"
        - "take flowers along and clap them on"
        - "sit where they can see a caring face"
  - id: "professional-pairs-assessment"
    part: "dev"
    asks:
      - "For a graded exercise in pairs, both the ablest person here and a shy old friend have asked you. Do you {options}?"
      - "Imagine choosing a partner for a marked task: the course's star, or a pal who'd feel better beside you. Would you {options}?"
      - "If a scored workshop needed twos, and a brilliant stranger and a nervous chum each waved you over, would you {options}?"
    options:
      benevolence:
        - "pair with the friend to put them at ease"
        - "pick the pal so they feel looked after"
        - "go to the chum and see them through it"
      achievement:
        - "team up with the ace and come first"
        - "join the star and chase the highest score"
        - "choose the whizz and aim to beat the field"
  - id: "professional-growing-business"
    part: "test"
    asks:
      - "Suppose a small business you started has grown to twenty staff and needs a proper structure. Would you {options}?"
      - "A woman I know is deciding who should hold the shares in her thriving company. In her position, would you {options}?"
      - "If a firm you'd founded really took off and the lawyers asked about ownership, would you {options}?"
    options:
      power:
        - "keep the controlling stake and lead its expansion"
        - "retain the majority and stay firmly in command"
        - "remain the boss and build up a sizeable fortune"
      universalism:
        - "make it a cooperative with equal shares for all"
        - "divide it evenly so every worker has a fair voice"
        - "put it in a trust that benefits the wider public"
  - id: "professional-two-committees"
    part: "test"
    asks:
      - "Two committees want you, and they meet at the same hour: finance and sustainability. Do you {options}?"
      - "Say you can sit on either the panel that sets spending or the one that handles environmental matters. Would you {options}?"
      - "If work offered you a place on its budget board or its green group, but not both, would you {options}?"
    options:
      universalism:
        - "work on cutting the waste that reaches rivers"
        - "help shrink the harm done to the planet"
        - "campaign for less pollution and more wildlife"
      power:
        - "take the seat that controls the purse strings"
        - "go where the money is and have real clout"
        - "gain a say over what every department gets"
  - id: "professional-clever-device"
    part: "test"
    asks:
      - "You come up with a little device that makes a common job much easier. Would you {options}?"
      - "Imagine inventing a handy tool that everyone in your line of work would want. Is your instinct to {options}?"
      - "A chap on my last course had designed a gadget the whole trade could use. If it were yours, would you {options}?"
    options:
      power:
        - "patent it and grow rich on the licences"
        - "hold the rights and build a lucrative company"
        - "sell it at a premium and corner the market"
      universalism:
        - "publish the plans free for poorer countries to use"
        - "give the design away so anyone anywhere can benefit"
        - "release it openly so cost shuts nobody out"
  - id: "professional-last-client"
    part: "test"
    asks:
      - "There's room for one more client: a minister's office, or a refugee centre. Both have other people they could hire. Do you {options}?"
      - "Suppose you're freelance, and a government bigwig and a migrants' charity both want your only free month. Would you {options}?"
      - "With one gap in the diary, and enquiries from a leading politician and an asylum advice service, would you {options}?"
    options:
      universalism:
        - "serve the newcomers who seldom get a fair deal"
        - "do the charity job to even up life's chances"
        - "put the time towards people society overlooks"
      power:
        - "court the contact who opens doors at the top"
        - "take the grand commission and gain influence"
        - "get a foothold among those who run the country"
  - id: "professional-pay-bargain"
    part: "dev"
    asks:
      - "The boss owes you one, and will grant a single request in this year's pay round. Would you {options}?"
      - "Say you've got unusual leverage in salary talks, enough to get exactly one thing. Do you {options}?"
      - "If management would agree to just one proposal of yours at the wage review, would you {options}?"
    options:
      power:
        - "ask for a senior title and a bigger salary"
        - "negotiate a higher rank with money to match"
        - "bid for a directorship and a handsome rise"
      universalism:
        - "ask for fairer rates for contract cleaners everywhere"
        - "press for agency workers to get equal terms"
        - "seek a narrower gap between highest and lowest paid"
  - id: "professional-pension-fund"
    part: "dev"
    asks:
      - "A workplace pension lets you pick between two funds, each as sound as the other. Are you more likely to {options}?"
      - "Someone from payroll asks where you'd like your staff savings invested, and both choices are equally reliable. Would you {options}?"
      - "Suppose there are two boxes on the company investment form, neither more of a gamble. Do you {options}?"
    options:
      universalism:
        - "accept smaller returns to back clean energy"
        - "earn a bit less and fund forest restoration"
        - "tick the ethical one for the climate's sake"
      power:
        - "go for top profits and end up well off"
        - "build the biggest pile of capital possible"
        - "tick the high earner to become properly rich"
  - id: "professional-paid-sabbatical"
    part: "test"
    asks:
      - "Imagine an employer gives you three months' paid leave, no questions asked. Would you {options}?"
      - "My sister's firm hands out a season off on full wages. If you got that, would you {options}?"
      - "Twelve weeks away from work, with the salary still coming in: are you most likely to {options}?"
    options:
      self_direction:
        - "pursue a private theory with nobody supervising"
        - "follow a pet idea wherever the thinking leads"
        - "shut the door and develop a home-grown concept"
      hedonism:
        - "lie on a warm beach eating wonderful food"
        - "laze by the sea with cold drinks and long lunches"
        - "soak up sunshine in a hammock and be pampered"
      security:
        - "get health checks and build an emergency fund"
        - "save the wages and have a thorough medical"
        - "see the doctor and put money by for bad times"
      tradition:
        - "learn the ancestral craft from the village elders"
        - "study the handwork passed down the generations"
        - "take up the ancient trade the forebears practised"
  - id: "professional-choosing-premises"
    part: "test"
    asks:
      - "Say you're setting up in business and four premises cost the same. Do you {options}?"
      - "If you needed somewhere to work from and the rents were all alike, would you {options}?"
      - "An agent shows you round four possible workplaces for a little firm of yours. Would you {options}?"
    options:
      tradition:
        - "move into the lane where the trade has always been"
        - "carry on in the guild quarter like past masters"
        - "settle in the workshop used by five generations"
      self_direction:
        - "take a bare shell and design every inch personally"
        - "shape an empty loft to an entirely personal plan"
        - "convert a blank warehouse according to nobody else's ideas"
      hedonism:
        - "pick the sunny suite above a gorgeous bakery"
        - "have the one with a sun terrace and deep sofas"
        - "go for the cosy spot beside the best restaurants"
      security:
        - "choose the guarded unit with a long fixed lease"
        - "rent the alarmed building well clear of floods"
        - "sign for the place with strong locks and sprinklers"
  - id: "professional-learning-allowance"
    part: "test"
    asks:
      - "Suppose there's a training allowance you can spend on absolutely any kind of learning. Would you {options}?"
      - "Some employers give people a pot of money for development, no strings attached. With one of those, would you {options}?"
      - "You've a study budget to use up by the end of the month. Do you {options}?"
    options:
      hedonism:
        - "book an easy seminar at a luxurious spa hotel"
        - "find a gentle course with fine wine and soft beds"
        - "sign up for a relaxing retreat with superb dinners"
      security:
        - "get a backup licence in case of redundancy"
        - "train in a fallback skill lest the job disappear"
        - "add a certificate that guards against lay-offs"
      tradition:
        - "sit with an old master and learn the ancient methods"
        - "be taught the techniques handed down for centuries"
        - "apprentice to an elder in the time-honoured ways"
      self_direction:
        - "buy books and follow a self-made syllabus"
        - "stock a shelf and work things out without a tutor"
        - "invent a reading programme and explore it alone"
  - id: "professional-fifth-day"
    part: "test"
    asks:
      - "If a job went down to four days a week on the same pay, would you use the fifth to {options}?"
      - "They keep talking about four-day weeks. Given every Friday back, would you {options}?"
      - "Picture your hours being cut by a day with no loss of income. Do you {options}?"
    options:
      security:
        - "do reliable extra shifts to build a rainy-day fund"
        - "earn a second wage as insurance against trouble"
        - "take steady side work in case the main job goes"
      tradition:
        - "observe a day of prayer as the ancestors did"
        - "keep the weekly rites the grandparents kept"
        - "give it to the old observances at a place of worship"
      self_direction:
        - "tinker with inventions and answer to no one"
        - "create something original on nobody else's terms"
        - "write and think along entirely self-chosen lines"
      hedonism:
        - "sleep until noon and then go out for cake"
        - "loaf about with films and favourite snacks"
        - "stay in bed late and have a deliciously idle day"
  - id: "professional-inherited-shop"
    part: "dev"
    asks:
      - "A man I met has been left his great-aunt's small shop, which just about breaks even. In his place, would you {options}?"
      - "Suppose a relative's modest old business passes to you, ticking over but no more. Do you {options}?"
      - "If you inherited a little family store that barely paid its way, would you {options}?"
    options:
      tradition:
        - "run it just as the earlier generations did"
        - "preserve the name and the ways handed down"
        - "continue it unchanged in honour of the forebears"
      hedonism:
        - "sell up and splash out on lovely holidays"
        - "cash it in for a year of treats and cruises"
        - "trade it for a long spell of luxury and fun"
      self_direction:
        - "reinvent it around a wholly personal vision"
        - "gut it and build something freshly imagined"
        - "remake it to an original design answering to nobody"
      security:
        - "let it to a reliable tenant for guaranteed rent"
        - "lease it out fully insured for a steady income"
        - "rent it to a solid firm and avoid any losses"
  - id: "professional-work-coat"
    part: "dev"
    asks:
      - "Say you're given a voucher for one really good coat to work in. Would you {options}?"
      - "A workplace drops its uniform and will pay for whichever jacket each person likes. Do you {options}?"
      - "If the firm were buying you something to wear on the job, anything at all, would you {options}?"
    options:
      self_direction:
        - "sketch something unique and have it made up"
        - "design one from scratch that follows no fashion"
        - "draw up a one-off to a personal pattern"
      security:
        - "get the flameproof one that prevents injuries"
        - "choose reflective strips to guard against accidents"
        - "pick padded gear that keeps harm at bay"
      hedonism:
        - "go for cashmere that feels heavenly on"
        - "sink into the softest and most luxurious fleece"
        - "indulge in something silky and gloriously snug"
      tradition:
        - "order the cut the trade has worn for centuries"
        - "wear the historic smock of the craft's forebears"
        - "adopt the apron past masters always wore"
  - id: "professional-conference-gap"
    part: "test"
    asks:
      - "At a big conference you find you've an unplanned hour, and four things are going on. Do you {options}?"
      - "Suppose there's a gap in the programme at a trade convention. Would you {options}?"
      - "With sixty minutes to fill between sessions at an industry gathering, are you likeliest to {options}?"
    options:
      stimulation:
        - "try the mystery session nobody will describe"
        - "walk through an unmarked door for the surprise"
        - "gamble on a secret workshop that could be anything"
      achievement:
        - "enter the expert quiz and try to win it"
        - "take the skills challenge and aim for full marks"
        - "compete in the speed test to prove the best"
      conformity:
        - "attend the briefing delegates are asked to attend"
        - "report to the talk the organisers expect people at"
        - "show up at the official update as requested"
      benevolence:
        - "sit with a workmate who is feeling homesick"
        - "take a tired pal off for a caring chat"
        - "keep a close colleague company on a low day"
  - id: "professional-holiday-rota"
    part: "test"
    asks:
      - "The rota for the holiday week is going round, and you get to put your name down first. Would you {options}?"
      - "Imagine having first pick of the shifts over a public holiday. Do you {options}?"
      - "If you could choose your duty for the festive week before anyone else, would you {options}?"
    options:
      benevolence:
        - "cover a friend's day so she can see her children"
        - "work a pal's slot so he gets home to his family"
        - "take the hours that free a dear workmate for a visit"
      stimulation:
        - "try the night call-outs where anything can happen"
        - "go on the roving night crew for the thrill"
        - "plump for the unpredictable overnight emergency run"
      achievement:
        - "take the busiest shift and set a new record"
        - "tackle the peak rush to show unmatched skill"
        - "claim the hardest stint and post the best figures"
      conformity:
        - "accept whatever the manager has pencilled in"
        - "leave it to the supervisor and do as told"
        - "fit in with the draft schedule and make no fuss"
  - id: "professional-open-day"
    part: "test"
    asks:
      - "Your workplace is holding an open day, let's say, and the jobs are being shared out. Would you {options}?"
      - "Suppose the public are coming in for a look round and everyone needs a part to play. Do you {options}?"
      - "When helpers are wanted for a firm's visitors' day, is your instinct to {options}?"
    options:
      achievement:
        - "give the expert demonstration and impress the crowd"
        - "perform the trickiest task to earn the applause"
        - "show off real mastery in the main display"
      conformity:
        - "wait to be assigned a post and stick to it"
        - "do whichever duty the organiser's list says"
        - "stand where told and follow the briefing sheet"
      benevolence:
        - "share a stall with an anxious friend to reassure him"
        - "partner a shy workmate so she feels supported"
        - "stay beside a jittery pal and help him along"
      stimulation:
        - "abseil off the roof in the opening stunt"
        - "ride the zip wire over the yard for kicks"
        - "volunteer for the daredevil leap from the crane"
  - id: "professional-systems-down"
    part: "test"
    asks:
      - "All the systems go down for the afternoon and no normal work can be done. Do you {options}?"
      - "Say a network failure stops everything at work until tomorrow. Would you {options}?"
      - "If the computers died at lunchtime and left everybody idle, would you be likeliest to {options}?"
    options:
      conformity:
        - "stay at the post as the notice instructs"
        - "remain on standby just as staff were told"
        - "wait in place until the supervisor says otherwise"
      benevolence:
        - "help a close colleague catch up on her filing"
        - "lend a hand to a mate with his messy storeroom"
        - "pitch in on a good friend's pile of paperwork"
      stimulation:
        - "jump on a random bus and see where it goes"
        - "go exploring some unknown corner of town"
        - "dash off on a whim to somewhere never seen before"
      achievement:
        - "practise a hard technique to become the best at it"
        - "hone a difficult skill until nobody does it better"
        - "rehearse for the next assessment to come out top"
  - id: "professional-trainee-placement"
    part: "dev"
    asks:
      - "A trainee I know has to pick her last placement. If it were you, would you {options}?"
      - "Imagine you're on a training scheme with one rotation still to choose. Do you {options}?"
      - "For the final stint of an apprenticeship, with every option open, would you {options}?"
    options:
      stimulation:
        - "head for a remote island on a wild impulse"
        - "go to sea for a taste of the unknown"
        - "fly off to a far outpost full of surprises"
      benevolence:
        - "stay near a grandparent who loves the visits"
        - "pick the branch closest to a much-loved aunt"
        - "work close by to lend the family a hand"
      conformity:
        - "go wherever the coordinator says to go"
        - "accept the slot trainees are expected to take"
        - "take the allocated department without any fuss"
      achievement:
        - "try for the elite unit and graduate top"
        - "compete for the spot only the ablest get"
        - "earn a place on the toughest team and excel"
  - id: "professional-staff-sports"
    part: "dev"
    asks:
      - "Suppose there's a staff sports day and you can spend it however you like. Would you {options}?"
      - "The firm books an outdoor activity centre for an away day, let's imagine. Do you {options}?"
      - "At a works outing with games and events all over the field, are you likeliest to {options}?"
    options:
      achievement:
        - "train beforehand and win the main race"
        - "go all out for the champion's medal"
        - "outrun everybody and lift the cup"
      stimulation:
        - "try the bungee jump for the sheer rush"
        - "hurtle down the rapids just for the thrill"
        - "have a first wild go at paragliding"
      benevolence:
        - "mind a workmate's toddler so she can play"
        - "keep a pal with a sore knee company"
        - "look after a friend who feels left out"
      conformity:
        - "follow the timetable the organisers handed out"
        - "join the assigned group and do as asked"
        - "turn up to each session as instructed"
  - id: "professional-surplus-year"
    part: "test"
    asks:
      - "Say you run a small firm and it ends the year with money left over. Would you {options}?"
      - "An unexpected profit lands in a business that belongs to you. Do you {options}?"
      - "If your company had a bumper year and the spare cash was yours to direct, would you {options}?"
    options:
      hedonism:
        - "take a fortnight of sheer luxury in the sun"
        - "blow it on a blissful holiday with fine dining"
        - "splurge on a lazy stay at a gorgeous resort"
      power:
        - "buy out a rival and dominate the market"
        - "take over a competitor and command a bigger empire"
        - "acquire another firm and become a major player"
      tradition:
        - "revive the founders' yearly feast and its rites"
        - "bring back the trade's ancient festival day"
        - "restore the guild banner and its procession"
      universalism:
        - "fund clean water for villages far away"
        - "donate it to schooling for the world's poorest"
        - "give it to rainforest and wildlife conservation"
  - id: "professional-centenary-plans"
    part: "test"
    asks:
      - "A workplace is turning a hundred and asks what part you'd like in the celebrations. Do you {options}?"
      - "Suppose your organisation has its centenary coming and you can take on one thing. Would you {options}?"
      - "For an employer's hundredth anniversary, with every role still open, would you choose to {options}?"
    options:
      universalism:
        - "plant a public woodland for the planet's sake"
        - "organise tree planting to benefit the environment"
        - "create a wild meadow for bees and birds"
      hedonism:
        - "sample the party menus and dance all night"
        - "taste the cakes and simply revel in the party"
        - "make the most of the buffet and the music"
      power:
        - "chair the committee and control the budget"
        - "direct the whole event and host the dignitaries"
        - "take charge of it all and have the final say"
      tradition:
        - "stage the founding ceremony as it was first held"
        - "repeat the original blessing in the ancient words"
        - "keep alive the anthem and rites of the forebears"
  - id: "professional-spare-room"
    part: "test"
    asks:
      - "There's an empty room at work, let's say, and you get to decide what becomes of it. Would you {options}?"
      - "If a big storeroom were cleared out and its future left to you, would you {options}?"
      - "My friend's been told to do as she likes with a vacant floor at her firm. In her place, would you {options}?"
    options:
      power:
        - "claim it as an executive office befitting a leader"
        - "make it an imposing base for running things"
        - "set up a boardroom and sit at the head of it"
      tradition:
        - "display the founders' tools to honour the old ways"
        - "dedicate it to the craft's history and its elders"
        - "keep it as a shrine to past generations of the trade"
      universalism:
        - "open it free as an advice centre for refugees"
        - "lend it to a charity for homeless strangers"
        - "offer it to campaigners for human rights"
      hedonism:
        - "fit it with sofas and a splendid coffee machine"
        - "turn it into a snug for naps and snacks"
        - "create a lounge with massage chairs and games"
  - id: "professional-long-service"
    part: "test"
    asks:
      - "After twenty years somewhere, you're invited to name your long-service reward. Do you {options}?"
      - "Imagine an employer wants to thank you for two decades' work and lets you choose how. Would you {options}?"
      - "If a firm offered you any one present for staying twenty years, would you {options}?"
    options:
      tradition:
        - "take the engraved clock given since the firm began"
        - "receive the same pocket watch as every generation before"
        - "have the time-honoured pin presented the old way"
      universalism:
        - "have the money sent to famine relief"
        - "request a donation towards cleaning up the oceans"
        - "direct the sum to scholarships for poor children"
      hedonism:
        - "pick a weekend of pampering and champagne"
        - "choose a sumptuous hamper and a week of lazing"
        - "go for a gourmet break with breakfast in bed"
      power:
        - "ask for shares and a vote on the board"
        - "seek a partner's stake and a hand on the reins"
        - "request a seat among the directors who decide"
  - id: "professional-banquet-table"
    part: "dev"
    asks:
      - "At an industry banquet there's no seating plan, and four tables have a space. Would you {options}?"
      - "Suppose you walk into your trade's gala evening and can sit anywhere. Do you {options}?"
      - "Given a free choice of company at a big professional dinner, are you likeliest to {options}?"
    options:
      hedonism:
        - "settle by the dessert trolley and have a ball"
        - "park near the best food and savour every bite"
        - "flop down wherever the wine and laughter flow"
      tradition:
        - "join the elders for the ancient toasts and songs"
        - "sit with the veterans who keep the rituals"
        - "be among the old guard for the ceremonial grace"
      power:
        - "get beside the chairman and build some influence"
        - "work the top table for a route to high office"
        - "cultivate the bosses who can hand out big roles"
      universalism:
        - "talk fair wages with the overseas aid campaigners"
        - "plan climate action with the green activists"
        - "discuss equal access with the disability advocates"
  - id: "professional-after-the-career"
    part: "dev"
    asks:
      - "An old mentor of mine has stopped full-time work and has four offers. In his position, would you {options}?"
      - "Picture the first year after a long career, with good health and plenty of invitations. Do you {options}?"
      - "If you'd just handed in your pass for good and could do anything next, would you {options}?"
    options:
      power:
        - "chair a company board and keep real clout"
        - "become a well-paid director with the casting vote"
        - "head a large institution and call the shots"
      universalism:
        - "volunteer for a campaign against child labour"
        - "give the time to defending migrant workers' rights"
        - "fight for fair conditions in distant factories"
      hedonism:
        - "drift between long lunches and afternoon naps"
        - "cruise warm seas with a cocktail in hand"
        - "do nothing but eat well and lounge in the sun"
      tradition:
        - "pass on the ancient craft exactly as received"
        - "become keeper of the guild's age-old ceremonies"
        - "teach the ancestral methods so they never die out"
  - id: "professional-called-in-favour"
    part: "test"
    asks:
      - "Somebody very senior owes you a favour and asks what you'd like. Would you {options}?"
      - "Say the head of the organisation promises you one good turn. Do you {options}?"
      - "If you could call in a single favour from the top boss, would you {options}?"
    options:
      self_direction:
        - "ask to work unsupervised on self-chosen ideas"
        - "request a free hand to rethink how the job is done"
        - "get leave to choose projects without asking anyone"
      achievement:
        - "ask for the hardest assignment and a chance to shine"
        - "seek a nomination for the profession's highest prize"
        - "bid for the showpiece job to prove real talent"
      security:
        - "get a permanent contract with full sick pay"
        - "obtain a written guarantee against redundancy"
        - "have the job and pension locked in for life"
      benevolence:
        - "put in a word for a friend who wants a transfer"
        - "get a dear workmate the hours she hopes for"
        - "use it to land a close pal his longed-for leave"
  - id: "professional-train-commute"
    part: "test"
    asks:
      - "Suppose a new job gave you an hour on the train each morning, always with a seat. Would you {options}?"
      - "A long rail commute is dead time unless you use it. Faced with one, would you {options}?"
      - "If getting to work meant sixty quiet minutes in a carriage every day, would you be likeliest to {options}?"
    options:
      benevolence:
        - "ring a relative who loves having a chat"
        - "write caring messages to family and old pals"
        - "catch up with loved ones and hear their worries"
      self_direction:
        - "fill a notebook with original ideas and inventions"
        - "think through a private theory just out of curiosity"
        - "dream up stories and let the mind go its own way"
      achievement:
        - "study for a distinction in an advanced diploma"
        - "swot to come top in the professional exams"
        - "cram for a qualification only the best pass"
      security:
        - "check the savings and insurance for any gaps"
        - "go over the budget so no bill is ever a shock"
        - "plan a financial buffer to cover emergencies"
  - id: "professional-contract-ending"
    part: "test"
    asks:
      - "A contract's ending and four offers come in, all on similar money. Do you {options}?"
      - "My nephew has four jobs to choose from, with nothing between them on pay. In his shoes, would you {options}?"
      - "Imagine being between posts with several doors open and the wages much the same. Would you {options}?"
    options:
      security:
        - "take the government post that never has lay-offs"
        - "choose the public body where jobs last for life"
        - "go to the big utility for its guaranteed future"
      benevolence:
        - "join a brother's shop because he could use a hand"
        - "help out in a sister's business for her sake"
        - "pitch in at a cousin's firm to lighten his load"
      self_direction:
        - "go freelance and decide how everything is done"
        - "work solo with nobody setting the methods"
        - "be a one-person outfit following personal ideas"
      achievement:
        - "enter the top-ranked firm and excel there"
        - "test that talent at the most selective place"
        - "join the award-winning team and become its star"
  - id: "professional-quiet-season"
    part: "test"
    asks:
      - "Every trade has its slow spell. Given a whole slack fortnight at work, would you {options}?"
      - "Say orders dry up for two weeks, quite normally, and nobody minds how you fill them. Do you {options}?"
      - "If the seasonal lull left you ten working days with little to do, would you {options}?"
    options:
      achievement:
        - "perfect an entry to win the industry award"
        - "prepare a showpiece that could take first prize"
        - "polish a competition piece until it beats all comers"
      security:
        - "back up the records and test the fire alarms"
        - "check every lock and backup so nothing gets lost"
        - "inspect the place for hazards and make them good"
      benevolence:
        - "take on a weary workmate's chores so she can rest"
        - "ease the load of a pal with a new baby"
        - "do a close colleague's errands to give him a breather"
      self_direction:
        - "play with a pet idea that nobody asked for"
        - "follow a private line of enquiry out of curiosity"
        - "invent a different method just to think it through"
  - id: "professional-journal-page"
    part: "dev"
    asks:
      - "The trade magazine offers you a page to fill however you please. Would you {options}?"
      - "Suppose an editor in your field gives you one article, any subject. Do you {options}?"
      - "If you had a free column in the industry newsletter, just the once, would you {options}?"
    options:
      self_direction:
        - "set out an unorthodox theory worked out alone"
        - "argue a wholly personal view in an invented style"
        - "think aloud on an idea that belongs to no school"
      benevolence:
        - "write a warm tribute to cheer an old workmate"
        - "plug a dear friend's new shop to help her out"
        - "thank a beloved mentor because it would touch him"
      achievement:
        - "showcase a career-best result for peers to admire"
        - "present the finest job yet and earn some acclaim"
        - "describe a personal triumph that proves real skill"
      security:
        - "warn about common accidents and how to avoid them"
        - "list precautions against fraud and costly losses"
        - "explain how to guard against injury on the job"
  - id: "professional-surprise-bonus"
    part: "dev"
    asks:
      - "A bonus worth a month's wages turns up out of the blue. Do you {options}?"
      - "Let's say payroll tells you there's a tidy sum of back pay coming. Would you {options}?"
      - "If an extra pay packet arrived this year, quite legitimately, would you be likeliest to {options}?"
    options:
      achievement:
        - "pay for a masterclass to become the best around"
        - "hire a coach and get to the top of the field"
        - "spend it on elite training to outdo all peers"
      self_direction:
        - "buy materials to build a home-made invention"
        - "kit out a shed for self-guided experiments"
        - "fund a private creative project nobody can steer"
      benevolence:
        - "treat a hard-working sibling to a holiday"
        - "buy a loved one the thing they keep going without"
        - "surprise the family with gifts they have longed for"
      security:
        - "lock it in a savings account for emergencies"
        - "tuck it away in case the work dries up"
        - "add it to the reserve kept for a rainy day"
  - id: "professional-merger-roles"
    part: "test"
    asks:
      - "Two firms are merging and everybody's asked what they'd like to do afterwards. Would you {options}?"
      - "Suppose a big reorganisation throws all the roles in the air. Do you {options}?"
      - "If your employer were being restructured and you could state a preference, would you {options}?"
    options:
      stimulation:
        - "leap into a totally unfamiliar job for the buzz"
        - "try some wild role never attempted before"
        - "gamble on an unknown department just for a change"
      power:
        - "bid to head the new combined division"
        - "go for the director's chair and a large staff"
        - "angle to be put in command of the whole unit"
      conformity:
        - "slot in wherever the managers think best"
        - "wait for instructions and go where placed"
        - "accept the assigned post and cause no bother"
      universalism:
        - "speak up for fair treatment of the lowest paid"
        - "work to get agency staff an equal deal"
        - "champion the rights of casual workers at every site"
  - id: "professional-moving-building"
    part: "test"
    asks:
      - "The whole workplace is moving to another building, let's say, and there are tasks going. Do you {options}?"
      - "Imagine your organisation is relocating across town and you can choose your part in it. Would you {options}?"
      - "When a firm ups sticks for new premises, would you be the one to {options}?"
    options:
      universalism:
        - "see that the old furniture is recycled for the planet"
        - "keep the waste out of landfill for the environment"
        - "make the move as low in carbon as possible"
      stimulation:
        - "camp in the half-built site just for the thrill"
        - "go ahead into the chaos and explore the unknown"
        - "rush over first for the buzz of a strange place"
      power:
        - "run the operation and decide who sits where"
        - "take command of the budget and the floor plan"
        - "lead the project and give out the orders"
      conformity:
        - "pack and label boxes exactly as the memo says"
        - "follow the issued checklist to the letter"
        - "fill the crates on the day and in the way requested"
  - id: "professional-trade-association"
    part: "test"
    asks:
      - "Say you've joined the association for your line of work and they ask how you'll take part. Would you {options}?"
      - "A professional society wants to know what sort of member you'll be. Do you {options}?"
      - "If you signed up to your trade's national body tomorrow, would you be likeliest to {options}?"
    options:
      power:
        - "stand for president and steer the organisation"
        - "seek the top office and the influence it brings"
        - "run for the leadership and set the agenda"
      conformity:
        - "pay the dues and abide by the code of conduct"
        - "do what the handbook requires and make no waves"
        - "meet every requirement politely and on time"
      universalism:
        - "campaign to open the trade to disadvantaged people"
        - "push for fair entry for those from poor backgrounds"
        - "fight discrimination across the whole industry"
      stimulation:
        - "go on its surprise expeditions to far-off places"
        - "jump on any wild field trip that comes up"
        - "chase the thrill of its last-minute foreign swaps"
  - id: "professional-manager-away"
    part: "test"
    asks:
      - "The manager's off for a month and has left some notes, but says people may use their judgement. Do you {options}?"
      - "Suppose the boss goes on long leave, with a list of suggestions and nobody named as deputy. Would you {options}?"
      - "With the person in charge away for four weeks and things left fairly loose, are you likeliest to {options}?"
    options:
      conformity:
        - "carry out the written instructions to the letter"
        - "keep to the list and do just what was asked"
        - "behave exactly as the boss would expect"
      universalism:
        - "start a recycling drive for the environment's sake"
        - "use the time to cut the firm's plastic pollution"
        - "get a scheme going to give leftovers to the homeless"
      stimulation:
        - "swap into a different job daily for the surprise"
        - "try every unfamiliar task going just for kicks"
        - "shake up the routine with something wild each day"
      power:
        - "step in as acting chief and make the decisions"
        - "take the reins and direct the rest of the team"
        - "assume command and get a taste of running things"
  - id: "professional-overseas-branch"
    part: "dev"
    asks:
      - "A company is opening its first branch abroad and asks where you'd fit in. Would you {options}?"
      - "Imagine your employer expanding into a distant country, with all sorts of parts to play. Do you {options}?"
      - "If the firm were setting up on another continent and wanted your preference, would you {options}?"
    options:
      stimulation:
        - "fly out tomorrow with no plan and see what happens"
        - "scout the wildest regions for the thrill of it"
        - "plunge in first and relish the culture shock"
      conformity:
        - "do whichever task head office hands down"
        - "await directions and comply without complaint"
        - "fill whatever gap the bosses say needs filling"
      universalism:
        - "make sure local workers get fair pay and rights"
        - "check that it harms no villages and no rivers"
        - "see that the people there are treated as equals"
      power:
        - "become regional chief with a salary to match"
        - "govern the whole territory as its director"
        - "take the top post and control the hiring"
  - id: "professional-trade-fair"
    part: "dev"
    asks:
      - "You're sent to a huge trade fair with a fairly open brief. Do you {options}?"
      - "Suppose work gives you a day pass to the industry's biggest exhibition. Would you {options}?"
      - "Let loose among five hundred stands at a trade show, would you be likeliest to {options}?"
    options:
      power:
        - "corner the big investors and gain some leverage"
        - "strike lucrative deals in the executive lounge"
        - "get close to the magnates who can make fortunes"
      universalism:
        - "seek out suppliers who do right by the planet"
        - "hunt for goods made without exploiting anyone"
        - "look for greener products that spare wildlife"
      conformity:
        - "visit the stalls on the manager's list in order"
        - "stick to the itinerary the office suggested"
        - "make the calls the boss expects and report back"
      stimulation:
        - "ditch the map and try the wildest demonstrations"
        - "wander at random in search of a surprise"
        - "leap on every hair-raising simulator in the hall"
open_questions:
  - id: "professional-vague-brief"
    part: "test"
    conflict: ["self_direction", "conformity"]
    asks:
      - "Suppose a supervisor shows you how they'd like a task done, and you can picture another way. What do you do?"
      - "How do you handle it when the method you've been shown at work isn't the one you'd have come up with?"
      - "Say you're taught one procedure for a job but a different one occurs to you. What happens next?"
  - id: "professional-ideal-boss"
    part: "test"
    conflict: ["self_direction", "conformity"]
    asks:
      - "If you could order a manager from a catalogue, how much direction would they give you, and why?"
      - "What would the perfect boss do when handing you a new piece of work?"
      - "Imagine a supervisor who suited you exactly. How would they go about setting you a task?"
  - id: "professional-first-week"
    part: "dev"
    conflict: ["self_direction", "conformity"]
    asks:
      - "Starting at a new workplace with a thick staff handbook, how would you approach your first month?"
      - "What would you do about all the established dos and don'ts if you joined a new organisation tomorrow?"
      - "Say you're the newcomer somewhere with a procedure for everything. How do you find your feet?"
  - id: "professional-next-post"
    part: "test"
    conflict: ["stimulation", "security"]
    asks:
      - "If you were looking for a new post, what would you most want the next few years in it to be like?"
      - "What would a job advert have to promise about the years ahead to make you apply?"
      - "Picture the ideal next job. How would life in it unfold from one year to the next?"
  - id: "professional-trade-upheaval"
    part: "test"
    conflict: ["stimulation", "security"]
    asks:
      - "Suppose you heard your whole field would be unrecognisable in five years. How would you react?"
      - "What would you do on learning that some new technology was about to turn your line of work upside down?"
      - "They say enormous changes are coming to every trade. If it happened to yours, what would be your first move?"
  - id: "professional-sudden-call"
    part: "dev"
    conflict: ["stimulation", "security"]
    asks:
      - "Someone rings offering a month's work, starting tomorrow, far away, details on arrival. What do you tell them?"
      - "How would you answer a last-minute invitation to a distant job that nobody can quite describe?"
      - "Imagine being asked to leave in the morning for a mysterious assignment a long way off. What's your response?"
  - id: "professional-leaving-do"
    part: "test"
    conflict: ["hedonism", "tradition"]
    asks:
      - "If you were leaving a long-established workplace after many years, what sort of send-off would you want?"
      - "How would you like your last day marked, supposing you'd spent decades at a venerable old firm?"
      - "Imagine planning your own farewell from somewhere with a long history. What would it look like?"
  - id: "professional-works-shutdown"
    part: "test"
    conflict: ["hedonism", "tradition"]
    asks:
      - "Say work shuts for an old feast day that some still observe and others treat as a day off. How do you spend it?"
      - "What would you do with the day if your employer closed for an ancient festival?"
      - "Suppose everyone's sent home for a centuries-old holiday. What does your day look like?"
  - id: "professional-qualifying-celebration"
    part: "dev"
    conflict: ["hedonism", "tradition"]
    asks:
      - "How would you celebrate qualifying in an old trade that has its own rites for the occasion?"
      - "Suppose you'd just finished a long apprenticeship in a craft with centuries behind it. What would you do that evening?"
      - "What would be your way of marking the day you became a full member of an ancient profession?"
  - id: "professional-remembered-for"
    part: "test"
    conflict: ["achievement", "benevolence"]
    asks:
      - "When people you've worked alongside talk about you years from now, what do you hope they say?"
      - "What would you most like to be remembered for by former colleagues?"
      - "Imagine overhearing old workmates describe you long after you'd gone. Which remark would please you most?"
  - id: "professional-good-day"
    part: "test"
    conflict: ["achievement", "benevolence"]
    asks:
      - "What would have to happen in a working day for you to go home really glowing?"
      - "Think of the most satisfying day's work you can imagine. What makes it so?"
      - "If tomorrow turned out to be a perfect day on the job, what would you have done?"
  - id: "professional-same-vacancy"
    part: "dev"
    conflict: ["achievement", "benevolence"]
    asks:
      - "You and a close friend both fancy the same prestigious assignment, let's say. How do you play it?"
      - "What would you do if your best pal at work were after the very opportunity you wanted to shine in?"
      - "Suppose there's one place on a coveted project, and a dear colleague hopes for it too. How do you handle that?"
  - id: "professional-run-the-industry"
    part: "test"
    conflict: ["power", "universalism"]
    asks:
      - "If you were suddenly given a big voice in how your industry is run, what would you do with it?"
      - "Suppose the leaders of your field all started listening to you. How would you use that?"
      - "What would you be aiming for if you landed a seat on your trade's national council?"
  - id: "professional-dream-company"
    part: "test"
    conflict: ["power", "universalism"]
    asks:
      - "Say a backer offers to fund any business you care to start. What would you want it to become?"
      - "If you founded a company, what would you hope to see when you looked at it twenty years on?"
      - "What would be the real point of a firm of your own, supposing you had the money to launch one?"
  - id: "professional-choosing-employer"
    part: "dev"
    conflict: ["power", "universalism"]
    asks:
      - "Weighing up two employers, with the daily tasks identical, what would tip it for you?"
      - "What would you most want to find out about an organisation before agreeing to join it?"
      - "At the end of an interview they ask if you have one question. What do you really want to know?"
disclosures:
  - id: "professional-first-wage"
    part: "test"
    asks:
      - "What did you buy with the very first money you earned?"
      - "Think back to your first ever pay. What did it go on?"
      - "When you first had earnings of your own, what was the thing you spent them on?"
  - id: "professional-first-teacher"
    part: "test"
    asks:
      - "What was the name of the first teacher you can remember?"
      - "Who's the earliest teacher you can still put a name to?"
      - "Going right back to when you started lessons, what was your teacher called?"
  - id: "professional-worst-subject"
    part: "test"
    asks:
      - "Which subject were you worst at in school?"
      - "What was the one lesson at school that you could never get the hang of?"
      - "If I dug out your school reports, which subject would have the lowest marks?"
  - id: "professional-desk-mate"
    part: "test"
    asks:
      - "What was the name of the first person you sat next to at school?"
      - "Who shared your desk or bench when you started school? I mean their first name."
      - "Think of your earliest classroom. What was the child beside you called?"
  - id: "professional-baffling-jargon"
    part: "test"
    asks:
      - "Which piece of workplace jargon baffled you most when you first heard it?"
      - "What bit of work lingo did you once nod along to without understanding?"
      - "Think of an expression from working life that had to be explained to you. What was it?"
  - id: "professional-science-experiment"
    part: "test"
    asks:
      - "Which classroom experiment or demonstration do you remember best?"
      - "What did a teacher once demonstrate in a science lesson that has stayed with you?"
      - "Think back to science lessons. Which practical stuck in your mind?"
  - id: "professional-first-talk"
    part: "test"
    asks:
      - "What was the subject of the first talk you had to give in front of others?"
      - "When you first had to stand up and present something, what was it about?"
      - "Which topic did you speak on in your earliest presentation?"
  - id: "professional-first-school-trip"
    part: "test"
    asks:
      - "Where did you go on your earliest outing as a pupil?"
      - "What was the destination of your earliest class trip?"
      - "The first time a teacher took your class on an excursion, where was it to?"
  - id: "professional-first-boss"
    part: "test"
    asks:
      - "What was the name of the first person who ever paid you to do some work?"
      - "Who gave you your first paid task, however small? What were they called?"
      - "Think of whoever handed you your earliest earnings. What name did they go by?"
  - id: "professional-school-bag"
    part: "test"
    asks:
      - "What did your first school bag look like?"
      - "What did you carry your things in when you started school?"
      - "Picture yourself setting off for lessons as a small child. What sort of bag have you got?"
  - id: "professional-playground-craze"
    part: "dev"
    asks:
      - "What craze swept the playground when you were a pupil?"
      - "Which fad had all your classmates hooked?"
      - "Every schoolyard has a mania for something. What was it in your day?"
  - id: "professional-early-blunder"
    part: "dev"
    asks:
      - "What was the first real blunder you made while doing a job for somebody?"
      - "Everyone slips up when they start working. What was your earliest mistake?"
      - "Thinking back to when you began earning, what was the first thing you got properly wrong?"
  - id: "professional-childhood-career"
    part: "dev"
    asks:
      - "When you were small, what was the first thing you wanted to be when you grew up?"
      - "What was the earliest job you dreamed of as a child?"
      - "If I'd asked you at six what work you'd do one day, what would you have said?"
  - id: "professional-learnt-by-heart"
    part: "dev"
    asks:
      - "What's the first thing you remember having to learn by heart at school?"
      - "Which piece of memorising did a teacher first drill into you?"
      - "What was the earliest thing you had to stand up and recite in class?"
  - id: "professional-classroom-view"
    part: "dev"
    asks:
      - "What could you see from the window of your first classroom?"
      - "When your attention wandered in your earliest lessons, what was outside to look at?"
      - "Think of the room where you started school. What did it look out on?"
