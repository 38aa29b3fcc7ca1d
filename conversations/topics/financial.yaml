canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
context: "financial"
partner: "an easygoing adviser at a savings cooperative, getting to know a member"
openers:
  - "Come in and take the good chair. I'm one of the advisers here at the savings cooperative, and I just like to get to know our members. How's your day going?"
  - "Hello, I'm the adviser on the members' desk today. No forms and nothing to sell, only a chat. Can I get you something to drink?"
  - "Thanks for dropping in to the cooperative. I'm the adviser who does our getting-to-know-you chats. Did you find us easily?"
  - "Good to meet you. I advise members here at the savings cooperative, and my computer is updating, so we've time to talk. How has your week been?"
  - "Welcome to the cooperative's little back office. I'm your adviser, and I promise there's no arithmetic. What's it like outside now?"
  - "Hello there. I'm an adviser with the savings cooperative, and we try to sit down with every member now and then. Is this a good time for you?"
  - "Sorry about the wait. I'm the cooperative's adviser, and I like to know the person before the account. How was your journey in?"
  - "It's members' morning at the savings cooperative, and I'm the adviser in charge of the biscuits. Pull up a seat. How are you keeping?"
small_talk:
  - "The pens here are on little chains, and still they disappear."
  - "That printer only jams when somebody is watching it."
  - "Is the light from that window in your eyes at all?"
  - "Our coin counter sounds like a hailstorm when it gets going."
  - "I can add a column of figures in my head, but I never remember where my glasses are."
  - "The plant on the filing cabinet has outlasted three managers."
  - "It's always quiet in here at this hour, and then everyone arrives at once."
  - "Would you like a glass of water?"
  - "Somebody brought a parrot to the counter last week. It was very well behaved."
  - "The clock on that wall runs four minutes fast, and nobody can reach it."
  - "I've never worked out why new banknotes stick together so."
  - "They've been digging up the road outside for what feels like a year."
  - "Is it warm enough in here for you?"
  - "My calculator has lost its seven, so I press the gap with a pencil."
  - "When the bakery next door opens its ovens, the whole queue turns its head."
  - "We ordered a hundred envelopes and were sent ten thousand."
  - "I do wonder who chooses the music for our telephone line."
  - "What do you make of the colour of these walls? They've just been done."
  - "This chair sinks a little every hour. By closing time I'm peering over the desk."
  - "A pigeon walked in this morning, inspected the leaflets and left."
  - "Does it look like rain to you?"
  - "Our date stamp was stuck on the same day for most of last month."
  - "I find the word 'amortisation' oddly soothing to say."
  - "There's one biscuit left on that plate, and the staff have been circling it all morning."
  - "The ticket machine skipped from twelve to forty today and caused quite a stir."
  - "Has this week gone quickly for you, or is it just me?"
  - "My handwriting has got so bad that I had to ask a colleague to read me my note."
  - "We have a drawer of keys here that fit nothing in the building."
  - "The window cleaner always waves, and I never know whether to wave twice."
  - "I keep meaning to tidy this desk, but I know where everything is."
  - "Can you hear that humming? I think it's the fridge in the staff room."
  - "A little boy asked me yesterday whether I sleep in the vault."
  - "The new carpet gives me a tiny shock whenever I touch the door handle."
  - "I let my tea go cold at least twice a day."
  - "How do you find the traffic round here at this time of day?"
  - "The calendar people sent us twelve pictures of bridges again."
choices:
  - id: "financial-budget-sheet"
    part: "test"
    asks:
      - "Say we hand every member a budget sheet and ask them to try it for a month. Would you {options}?"
      - "Members are meant to track a month's spending on our printed form. Are you more likely to {options}?"
      - "If I sent you home with the cooperative's standard spending planner to complete, would you {options}?"
    options:
      self_direction: ["invent a personal way of tracking the money", "design a different layout from a blank page", "work out a home-made system for the figures"]
      conformity: ["fill in every box the way the instructions say", "complete the official version in the manner requested", "follow the printed directions line by line"]
  - id: "financial-pension-default"
    part: "test"
    asks:
      - "An employer asks staff to stay in its standard pension fund, though they may pick for themselves. In their place, would you {options}?"
      - "Suppose a workplace pension has a default fund that management would like everyone to use. Would you {options}?"
      - "Picture joining a pension where switching funds is allowed, but the firm prefers that nobody does. Is your instinct to {options}?"
    options:
      conformity: ["stay in the usual fund as the employer asks", "go along with the default that staff are expected to take", "accept the standard plan and spare the office any bother"]
      self_direction: ["read up alone and choose every holding personally", "think it through and put together a mix from scratch", "build a portfolio around some ideas worked out alone"]
  - id: "financial-loan-pitch"
    part: "dev"
    asks:
      - "A member wants a loan for a bakery, and the lender suggests its template for her business plan. In her place, would you {options}?"
      - "Imagine applying for a small business loan. The panel accepts any format but expects its usual one. Would you {options}?"
      - "When a lender offers a model business plan and hopes applicants will copy it, do you {options}?"
    options:
      self_direction: ["tell the story in a format of one's own devising", "present the idea in an entirely self-chosen way", "start with a blank sheet and shape it freely"]
      conformity: ["stick closely to the headings the lender has set out", "give the panel precisely the layout it expects", "keep to the approved example like a good applicant"]
  - id: "financial-proxy-form"
    part: "test"
    asks:
      - "Our voting papers come with the board's recommendations, and members are politely asked to back them. Would you {options}?"
      - "Say the directors ask for everyone's support on a few routine money motions. Are you more likely to {options}?"
      - "At a members' meeting, the chair hopes some minor financial proposals will be nodded through. Would you {options}?"
    options:
      conformity: ["tick the recommended boxes and avoid any fuss", "vote the requested way so that nobody is put out", "raise a hand with the room as is expected"]
      self_direction: ["skip the advice and judge each item personally", "reason out a separate verdict on every motion", "think each one through and decide alone"]
  - id: "financial-restaurant-bill"
    part: "test"
    asks:
      - "At a club dinner the organiser asks everyone to take the set menu, so the bill divides neatly. Would you {options}?"
      - "Suppose a group meal is meant to be one fixed menu at one price, though separate orders are allowed. Would you {options}?"
      - "The host of a society lunch would like all guests on the same menu and one bill. Is your instinct to {options}?"
    options:
      self_direction: ["make an individual choice and settle up separately", "decide personally what to order and pay apart", "choose without regard to the plan and pay solo"]
      conformity: ["fall in with the arrangement and pay the set share", "take the fixed meal like everybody else at the table", "do as the host asks and chip in the standard sum"]
  - id: "financial-repayment-order"
    part: "dev"
    asks:
      - "A money coach gives someone with three small loans a set order for repaying them. Any order costs the same. Would you {options}?"
      - "Imagine clearing a few little debts, with an adviser's timetable that you're expected, but not obliged, to use. Would you {options}?"
      - "Say you're issued a suggested schedule for paying off some modest borrowing, and changing it costs nothing. Do you {options}?"
    options:
      conformity: ["pay them off in just the order prescribed", "follow the adviser's timetable to the letter", "stick dutifully to the schedule that was issued"]
      self_direction: ["think up a sequence that makes personal sense", "draw up a fresh method without anyone's input", "rearrange the payments by a logic worked out alone"]
  - id: "financial-matured-bond"
    part: "test"
    asks:
      - "A savings bond matures and you don't need the money for years. Would you {options}?"
      - "Suppose a five-year deposit has just paid out, and no bills are waiting for it. Are you more likely to {options}?"
      - "One of our members has a lump sum coming free from a fixed account. In his place, would you {options}?"
    options:
      stimulation: ["take a flutter on an untried airship company", "back a wild new airship venture for the thrill", "put it into experimental airships and see what happens"]
      security: ["lock it away again at a guaranteed rate", "renew the deposit so that none can be lost", "roll it into another account that is fully insured"]
  - id: "financial-sealed-crate"
    part: "test"
    asks:
      - "At an auction of unclaimed freight, you've enough for one lot. Would you {options}?"
      - "Picture a warehouse sale where some lots are open to view and others are nailed shut. Would you {options}?"
      - "With a little cash at a lost property auction and one bid to make, is your instinct to {options}?"
    options:
      security: ["buy the inspected tool set that comes with a warranty", "choose a tested item that can be returned if faulty", "go for something checked over and sold with a guarantee"]
      stimulation: ["bid on a sealed crate that could hold anything", "gamble on a mystery box for the sheer suspense", "grab an unopened trunk just for the surprise inside"]
  - id: "financial-fee-or-takings"
    part: "dev"
    asks:
      - "A festival wants you for a summer's work and lets you choose how you're paid. Would you {options}?"
      - "Say a touring show offers you either a flat fee or a slice of ticket sales. Are you more likely to {options}?"
      - "Someone hired for a season at a fair can have set wages or a cut of the gate. In her place, would you {options}?"
    options:
      stimulation: ["ride the nightly ups and downs of the takings", "chance the box office for the buzz of not knowing", "take the cut and make every night a cliffhanger"]
      security: ["sign for a fixed sum that is certain to arrive", "take the flat fee and know the bills are covered", "settle on steady wages that no bad week can dent"]
  - id: "financial-game-show"
    part: "test"
    asks:
      - "You're on a game show with a month's pay already won, and the host offers double or nothing. Would you {options}?"
      - "Imagine a radio contest where you can keep a tidy prize or stake it all on one spin. Would you {options}?"
      - "A contestant has a decent sum in hand and one all-or-nothing round on offer. In his shoes, would you {options}?"
    options:
      security: ["stop there and bank what is already certain", "walk away with the prize before it can be lost", "quit now and put the winnings by for emergencies"]
      stimulation: ["play on for the rush of the final moment", "spin the wheel and feel the heart pound", "go one more round purely for the adrenaline"]
  - id: "financial-travel-fund"
    part: "test"
    asks:
      - "Say your holiday savings pot has finally reached its target. Would you {options}?"
      - "Members often come in to empty a travel account. When it was your turn, would you {options}?"
      - "After two years of putting money by for a trip, are you more likely to {options}?"
    options:
      stimulation: ["buy a one-way ticket to somewhere completely unknown", "hop on the next flight out with nothing booked", "set off for unfamiliar country and improvise each day"]
      security: ["book a familiar place with full cancellation cover", "pick a well-tried destination and insure everything", "reserve a refundable stay and hold back emergency cash"]
  - id: "financial-home-loan"
    part: "dev"
    asks:
      - "Suppose you're approved for a home loan, and two places cost the same. Would you {options}?"
      - "A member with a mortgage offer is torn between two very different homes. If it were you, would you {options}?"
      - "Imagine having just enough borrowed to buy somewhere to live. Is your instinct to {options}?"
    options:
      security: ["take the surveyed flat on a quiet low-crime street", "buy the solid flat with no hidden repair bills", "choose a sound apartment well clear of any flooding"]
      stimulation: ["buy an old barge and wake somewhere new each week", "leap at the houseboat and head down unknown rivers", "get a boat to live on and drift into strange ports"]
  - id: "financial-gold-coins"
    part: "test"
    asks:
      - "A great-aunt leaves you some gold coins. They've always been handed down, but she says they're yours to use. Would you {options}?"
      - "Suppose you inherit a purse of old gold pieces, four generations in the family, with no strings attached. Would you {options}?"
      - "A member has come into her ancestors' gold coins and may do as she likes. In her place, would you {options}?"
    options:
      hedonism: ["sell them and laze for a month by a warm sea", "cash them in for a thoroughly luxurious holiday", "trade them for weeks of sunshine and lovely food"]
      tradition: ["keep them to pass on as every generation has", "hand them down in the time-honoured manner", "carry on the ancestral line of passing them down"]
  - id: "financial-year-end-reckoning"
    part: "test"
    asks:
      - "In some places people spend the year's last evening settling accounts, as their forebears did. If you lived there, would you {options}?"
      - "Imagine your town has an ancient practice of closing the household books on the final night of the year. Would you {options}?"
      - "Say the old way where you live is to square every small debt on the year's closing night. Are you likelier to {options}?"
    options:
      tradition: ["sit down with the ledger and observe the ritual", "mark the night with the reckoning as ancestors did", "do the rounds and settle up as generations have"]
      hedonism: ["leave the sums for later and go out dancing", "put the books off and have a delicious night out", "pay another day and spend the evening at a party"]
  - id: "financial-wedding-budget"
    part: "dev"
    asks:
      - "A couple's wedding savings will stretch to just one big expense. In their place, would you {options}?"
      - "Suppose you were budgeting for a wedding and could afford to do only one part properly. Would you {options}?"
      - "When a marriage fund is too small to cover everything, is your instinct to {options}?"
    options:
      hedonism: ["spend it on a blissful honeymoon with every luxury", "splash out on a fortnight of pampering afterwards", "save it for a gloriously lazy island honeymoon"]
      tradition: ["pay for the full ceremony with all the ancestral rites", "hold the ceremony just as the grandparents had it", "fund the rites and the dress worn for centuries"]
  - id: "financial-first-takings"
    part: "test"
    asks:
      - "Traders at one market have always given a new stall's first takings to the ancient lantern ceremony. It's voluntary. Would you {options}?"
      - "Imagine opening a shop where, for centuries, the first day's profit has bought candles for the town procession. Would you {options}?"
      - "Say you've made your first day's money in a trade whose elders always offered theirs at the guild's yearly rite. Would you {options}?"
    options:
      tradition: ["make the offering just as earlier traders did", "buy the candles and continue the ancient practice", "lay it down at the rite as the elders did"]
      hedonism: ["celebrate with a slap-up supper and a rich pudding", "treat the day's profit as money for a lovely dinner", "blow it happily on a long and delicious meal"]
  - id: "financial-founders-day"
    part: "test"
    asks:
      - "On our anniversary, members can claim one free ticket, and both events fall on the same afternoon. Would you {options}?"
      - "The cooperative thanks its savers each year with a choice of two outings. Are you more likely to {options}?"
      - "Suppose your member's reward this year is one afternoon out at our expense. Would you {options}?"
    options:
      hedonism: ["soak at the thermal baths and have a massage", "float in a warm spa with something nice to sip", "stretch out at the spa and be thoroughly pampered"]
      tradition: ["walk in the century-old procession to honour the founders", "attend the founders' wreath-laying held since the first year", "join the solemn yearly march behind the founders' banner"]
  - id: "financial-savings-circle"
    part: "dev"
    asks:
      - "An old village savings circle pays out, and by long practice the money buys cloth for the ancestral festival. It's yours, though. Would you {options}?"
      - "Imagine your turn comes in a generations-old savings club, where payouts have always gone on ceremonial dress. Nobody checks. Would you {options}?"
      - "A woman collects her share from a savings ring whose members have always bought festival robes with it. In her place, would you {options}?"
    options:
      tradition: ["have the ceremonial outfit made as the forebears did", "order the robes in the pattern handed down for centuries", "get the festival garments as the grandmothers always did"]
      hedonism: ["get a wonderfully soft bed for long lazy mornings", "buy a deep feather mattress and revel in the lie-ins", "indulge in the cosiest bed in the whole shop"]
  - id: "financial-banknote-counting"
    part: "test"
    asks:
      - "You've a knack for counting banknotes, and the national speed trials clash with a niece's first day on her stall. Would you {options}?"
      - "Say you could shine at a cashiers' note-counting contest, but your niece would like a hand with her till that day. Do you {options}?"
      - "A teller with lightning fingers can attend the banknote-counting finals or mind her niece's cash box. In her place, would you {options}?"
    options:
      achievement: ["compete and prove to be the fastest in the land", "race the other cashiers for the gold medal", "go to the finals and set a new record"]
      benevolence: ["work the till so the niece feels supported", "stand by the niece and steady her nerves", "mind the takings to ease the girl's day"]
  - id: "financial-savings-challenge"
    part: "test"
    asks:
      - "You're narrowly leading our savers' challenge when an old friend suggests a birthday trip together, which would cost you the lead. Would you {options}?"
      - "Imagine being one deposit from winning a savings contest, in the month a close friend has a big birthday. Would you {options}?"
      - "A member can top our savings league or spend that last instalment on her best friend's birthday. In her place, would you {options}?"
    options:
      benevolence: ["dip into the pot to make the birthday special", "spend the money on a day the friend will treasure", "put it towards a present the friend would love"]
      achievement: ["keep saving and finish first in the table", "make the deposit and take the winner's title", "pay it in and be named saver of the year"]
  - id: "financial-pitch-final"
    part: "dev"
    asks:
      - "The final of a business pitching contest falls on the day your sister opens her market stall. She says either is fine. Would you {options}?"
      - "Suppose you're shortlisted for a business plan award, but judging clashes with a sister's first day of trading. She'd manage alone. Would you {options}?"
      - "A man's enterprise competition and his sister's shop opening land on one morning, and she leaves it to him. Would you {options}?"
    options:
      achievement: ["pitch to the judges and try to take first place", "go before the panel and prove the plan is the best", "compete for the trophy with a flawless presentation"]
      benevolence: ["stand beside her and look after the cash box", "spend the day at her side cheering her on", "turn up early to support her behind the counter"]
  - id: "financial-newsletter-page"
    part: "test"
    asks:
      - "Our newsletter offers you one page to fill however you like. Would you {options}?"
      - "Say the members' magazine has a spare column and it's yours this once. Are you more likely to {options}?"
      - "If we gave you a single slot in the bulletin that goes to all our savers, would you {options}?"
    options:
      benevolence: ["give a dear neighbour's little cafe a boost", "send some customers to a close pal's cafe", "write warmly about the cafe a good neighbour runs"]
      achievement: ["show how skilful planning beat every savings target", "set out a money record that few could match", "publish an expert piece that earns real acclaim"]
  - id: "financial-accounting-paper"
    part: "test"
    asks:
      - "You've spotted a clever accounting trick. Writing it up for a prize would take the fortnight you'd set aside for your brother's invoices. Would you {options}?"
      - "Say a journal's prize for accounting ideas closes in a fortnight, and your brother was hoping you'd untangle his invoices then. Do you {options}?"
      - "One spare fortnight could go on an award-worthy accounting paper or on a brother's muddled but not urgent billing. Would you {options}?"
    options:
      achievement: ["write the paper and be hailed as an expert", "submit a brilliant entry and make a name", "chase the award and show real talent"]
      benevolence: ["tackle the invoices to take a weight off him", "clear his backlog so he can sleep easier", "put the brother first and sort his bills"]
  - id: "financial-course-fee"
    part: "dev"
    asks:
      - "You've saved enough for one course fee, and both you and a nephew have a course in mind. Neither is urgent. Would you {options}?"
      - "Imagine a study fund that covers either your advanced diploma or a nephew's driving lessons, which he hasn't asked for. Would you {options}?"
      - "A member's learning pot could go on her next qualification or on lessons for her nephew. In her place, would you {options}?"
    options:
      benevolence: ["pay for the nephew's lessons to give him a start", "surprise the lad by covering all his lessons", "hand it to the nephew to help him along"]
      achievement: ["take the elite diploma and aim for a distinction", "enrol and become one of the best in the field", "earn the certificate that marks out a true expert"]
  - id: "financial-vote-weights"
    part: "test"
    asks:
      - "Suppose you were the biggest investor in a new village shop, and the founders asked how votes should be shared. Would you {options}?"
      - "You've put the most money into a joint venture, and either voting scheme suits the rest. Would you {options}?"
      - "A woman supplies half the capital for a community cinema and gets to draft its voting terms. In her place, would you {options}?"
    options:
      power: ["tie votes to shares and hold the deciding say", "take the controlling vote that goes with the stake", "keep a majority and direct the business from the chair"]
      universalism: ["give every investor one vote however small the stake", "make the poorest backer's voice count the same", "set one vote per person so that all are treated alike"]
  - id: "financial-spare-field"
    part: "test"
    asks:
      - "A field you've inherited draws two offers, one from a builder and a smaller one from a wildlife trust. Would you {options}?"
      - "Say you own a patch of land that could become either shops or a wetland reserve. Would you {options}?"
      - "One of our members has some idle acres, wanted by both developers and conservationists. In his place, would you {options}?"
    options:
      universalism: ["accept less and let it become a haven for birds", "turn it over to the herons and frogs for good", "give up some profit so that wildlife can return"]
      power: ["partner with the builder and become a major landlord", "develop the shops and control a valuable property", "lead the development and build a sizeable fortune"]
  - id: "financial-selling-up"
    part: "dev"
    asks:
      - "Imagine selling a thriving firm you founded, with two sound buyers at the door. Would you {options}?"
      - "A founder is ready to part with her company, and the jobs will stay whoever buys it. In her place, would you {options}?"
      - "If a business of yours had grown big enough to sell, would you be likelier to {options}?"
    options:
      power: ["take the big group's price and a seat on its board", "merge with a giant and become a senior director", "deal with the top bidder for money and a boardroom post"]
      universalism: ["sell cheaply to a trust that hires the disadvantaged", "pass it to a foundation that fights poverty abroad", "let a charity have it so profits reach poorer people"]
  - id: "financial-web-address"
    part: "test"
    asks:
      - "A web address you registered years ago is suddenly wanted by both a corporation and a literacy charity. Would you {options}?"
      - "Suppose you hold an internet domain that a big firm covets, and so does a charity teaching strangers to read. Do you {options}?"
      - "One member found a corporation and a reading charity both after her old website name. In her place, would you {options}?"
    options:
      power: ["bargain hard for a fat cheque and a directorship", "trade it to the firm for shares and influence", "name a steep price and join the ranks of the rich"]
      universalism: ["sign it over so more people worldwide learn to read", "donate it to widen schooling for the world's poor", "let the charity have it for the good of humanity"]
  - id: "financial-fund-choice"
    part: "test"
    asks:
      - "Two funds are on my desk, both reputable and about equally steady. Would you {options}?"
      - "Suppose you're placing a long-term investment, and the chance of loss is the same either way. Are you more likely to {options}?"
      - "When it comes to where ten years of savings should sit, would you {options}?"
    options:
      power: ["pick the highest return and grow seriously rich", "go for maximum profit and the clout it brings", "chase the biggest gains and join the moneyed set"]
      universalism: ["accept a lower return to finance clean water abroad", "earn a bit less and fund wells in poor regions", "settle for modest interest that brings villages clean water"]
  - id: "financial-committee-seat"
    part: "dev"
    asks:
      - "The cooperative has two volunteer posts going, and you'd be welcome in either. Would you {options}?"
      - "If we asked you to give us one evening a month, would you rather {options}?"
      - "Say a member with some spare time is offered a choice of roles here. In her place, would you {options}?"
    options:
      universalism: ["help open accounts for people the banks turn away", "work on fair access for savers shut out elsewhere", "make banking easier for refugees and the homeless"]
      power: ["chair the loans panel and have the final word", "head the credit committee and make the big decisions", "take charge of the committee that controls lending"]
  - id: "financial-tax-refund"
    part: "test"
    asks:
      - "A tax refund you weren't expecting lands in your account. Would you {options}?"
      - "It turns out the tax office owes you a few weeks' income. Are you more likely to {options}?"
      - "Say you overpaid tax last year and it's all just come back. Is your instinct to {options}?"
    options:
      self_direction: ["buy materials for an invention dreamed up alone", "fund a private project that answers to nobody", "bankroll an original idea and pursue it unsupervised"]
      hedonism: ["book a hotel weekend of fine food and long lie-ins", "splurge on a hotel with glorious room service", "have a few deliciously idle days in a plush hotel"]
      security: ["add it to the cushion kept for emergencies", "tuck it away in case something goes wrong", "hold it in reserve for an unexpected bill"]
      tradition: ["restore the ancestors' gravestones as is the custom", "have the forebears' memorial recut and duly honoured", "renew the ancestral tomb as each generation has done"]
  - id: "financial-improvement-loan"
    part: "test"
    asks:
      - "Suppose we approved a small loan for one improvement to your home. Would you {options}?"
      - "There's a home improvement grant going, enough for a single job. Would you {options}?"
      - "If you had the money for just one piece of building work where you live, would you {options}?"
    options:
      hedonism: ["put in a huge deep bath for long and steamy soaks", "install a whirlpool bath for blissful lazy evenings", "add a luxurious tub to wallow in every night"]
      security: ["fit strong locks and a proper fire alarm", "upgrade the locks and alarms against break-ins", "guard against burglary and fire with good alarms"]
      tradition: ["bring back the hearth that earlier generations knew", "restore the fireplace by time-honoured methods", "rebuild the hearth the way the ancestors made them"]
      self_direction: ["build a studio for working on original ideas alone", "create a den for pursuing personal ideas freely", "make a workroom for thinking and creating alone"]
  - id: "financial-last-to-cut"
    part: "test"
    asks:
      - "Imagine a lean year when you can keep only one extra in the budget. Would you {options}?"
      - "Prices jump, and all but one of your optional expenses must go. Would you {options}?"
      - "When I help people trim their spending, there's always one thing they won't give up. Would you {options}?"
    options:
      security: ["keep the insurance that covers every mishap", "carry on paying for extra accident cover", "hang on to the policy that covers nasty surprises"]
      tradition: ["go on funding the feast days the elders kept", "preserve the yearly offerings made for generations", "still pay for the rites of the ancient calendar"]
      self_direction: ["hold on to a rented corner for self-chosen projects", "retain the studio where nobody else sets the agenda", "keep a workspace for doing things one's own way"]
      hedonism: ["save the weekly treat of a really good dinner", "leave room for chocolates and lovely meals out", "spare the budget for delicious dinners out"]
  - id: "financial-pension-lump"
    part: "dev"
    asks:
      - "A member retires with a modest lump sum on top of her pension. In her place, would you {options}?"
      - "Picture your last day of working life, with a one-off payment to put to use. Would you {options}?"
      - "Say a pension plan hands you a year's income in one go. Are you more likely to {options}?"
    options:
      tradition: ["return to the ancestral village and take up its ways", "make the pilgrimage that the elders all made", "travel to the forebears' birthplace for the ancient rites"]
      self_direction: ["self-publish a book with no editor to answer to", "pay for time to write on entirely personal terms", "finance a book of original ideas with nobody interfering"]
      hedonism: ["take a long cruise with sunloungers and buffets", "lounge on a cruise ship being pampered all day long", "sail off for months of sunshine and good eating"]
      security: ["buy a guaranteed income in case of ill health", "ring-fence it all for possible care costs", "set it aside for medical bills in later years"]
  - id: "financial-gift-voucher"
    part: "test"
    asks:
      - "Our prize draw wins you a generous voucher for a department store. Would you {options}?"
      - "Suppose you've a big shop voucher that expires tonight. Is your instinct to {options}?"
      - "Years of card points have added up to one decent purchase from the catalogue. Would you {options}?"
    options:
      self_direction: ["get tools for making things to original designs", "pick up supplies to create something with no instructions", "order a toolkit for trying out home-grown ideas"]
      security: ["choose a fireproof box for important papers", "buy a lockable chest that fire cannot harm", "send for a strongbox to keep thieves out"]
      hedonism: ["load up on silk pyjamas and fine chocolates", "fill a basket with truffles and bath oils", "pick a hamper of delicacies to savour slowly"]
      tradition: ["buy the tableware that the feast days call for", "get ceremonial candlesticks like those the elders used", "select ritual dishes for the age-old holiday meal"]
  - id: "financial-money-lesson"
    part: "dev"
    asks:
      - "A school asks you to give children one piece of advice about money. Would you {options}?"
      - "We're collecting a line from each member for our young savers' booklet. Would you {options}?"
      - "If a teenager with a first pay packet asked what to do with it, would you {options}?"
    options:
      hedonism: ["say that money is there for fun and little treats", "urge them to spend some on whatever feels lovely", "recommend having a thoroughly good time with it"]
      tradition: ["pass on the proverbs that the elders lived by", "point them to the ways their ancestors handled money", "teach the sayings handed down for generations"]
      security: ["warn them to keep plenty back for hard times", "stress having a buffer in case of trouble", "advise building a rainy-day fund before anything else"]
      self_direction: ["tell them to ignore advice and think for themselves", "encourage them to work out their own approach", "suggest making up their mind without anyone's steer"]
  - id: "financial-open-day"
    part: "test"
    asks:
      - "We're short of hands for the cooperative's open day, and there are several jobs left. Would you {options}?"
      - "Say you've volunteered at our summer fundraiser and arrive to a half-empty rota. Would you {options}?"
      - "At the members' fair, everyone gives an hour to something. Are you more likely to {options}?"
    options:
      stimulation: ["try the sponsored abseil off the roof", "leap at the rooftop rope descent for the thrill", "dare a first ever abseil down the building"]
      achievement: ["aim to beat the record for raffle sales", "set out to be the day's top ticket seller", "sell the most raffle tickets and earn the rosette"]
      conformity: ["report to the organiser and follow directions", "take whichever task the stewards assign", "fill the slot on the list exactly as told"]
      benevolence: ["share a shy friend's stall to keep her company", "help a nervous pal through her turn on teas", "pour teas so a dear neighbour can have a rest"]
  - id: "financial-training-allowance"
    part: "test"
    asks:
      - "An employer gives you a yearly learning allowance. There's a suggested course, but you may spend it otherwise. Would you {options}?"
      - "Suppose a training budget is yours to use or pass on, and the office has circulated its preferred option. Would you {options}?"
      - "A member's firm hands out study credits, with one recommended class and no restrictions. In his place, would you {options}?"
    options:
      achievement: ["sit the hardest exam in the trade and excel", "pursue the toughest qualification and come top", "go after a prized certificate with full honours"]
      conformity: ["book the course that management expects staff to take", "sign up for the preferred one without any fuss", "attend the recommended class just as the firm asks"]
      benevolence: ["transfer it to a close colleague who wants more", "give the budget to a workmate who is a dear friend", "donate the credits to a pal at the next desk"]
      stimulation: ["try skydiving just to see what it is like", "spend it on a hair-raising first parachute jump", "plunge into something wild like learning to parachute"]
  - id: "financial-investment-club"
    part: "test"
    asks:
      - "You join a friendly investment club that plays with small sums. In your first year, would you {options}?"
      - "Imagine a monthly share club where the stakes are only pocket change. Are you more likely to {options}?"
      - "Some members here run a little stock-picking circle. If you went along, would you {options}?"
    options:
      conformity: ["stick to the club's guidelines and cause no ripples", "follow the agreed procedure as newcomers are meant to", "buy what the handbook says and upset nobody"]
      benevolence: ["spend the meetings coaching a friend who feels lost", "sit with an old pal and help him keep up", "mainly look after a relative who has just joined"]
      stimulation: ["bet on the wildest shares for the ride", "jump into strange new markets for the buzz", "try a different long shot every month for kicks"]
      achievement: ["study hard to post the best results in the room", "work at becoming the sharpest picker in the group", "strive to top the yearly performance table"]
  - id: "financial-paid-leave"
    part: "dev"
    asks:
      - "Payroll finds it owes you a week's paid leave, and the office would prefer it taken in the quiet month. Would you {options}?"
      - "Say a wages error is repaid as five days off, with some suggested dates attached. Would you {options}?"
      - "A member is owed a paid week, and her manager has pencilled in dates, though she's free to change them. Would you {options}?"
    options:
      benevolence: ["time it to help a brother move house", "use the days to decorate a brother's new place", "save it for lending a brother a hand at home"]
      stimulation: ["vanish on a last-minute trip into the unknown", "catch a night train to somewhere never seen before", "dash off on a whim to explore a strange city"]
      achievement: ["use it to train for a championship medal", "spend them practising to win a big tournament", "devote it to preparing a prize-winning contest entry"]
      conformity: ["take it exactly when the office would like", "accept the suggested dates without a murmur", "keep to the week the manager has put down"]
  - id: "financial-flea-market"
    part: "test"
    asks:
      - "You've a table at a second-hand market to raise a bit of cash. Would you {options}?"
      - "Picture a morning selling your clutter at a neighbourhood sale. Are you more likely to {options}?"
      - "Say you're turning old belongings into money at a flea market. Is your instinct to {options}?"
    options:
      stimulation: ["swap things blind with passers-by for the surprise", "barter for mystery bundles and see what turns up", "make wild trades for unopened boxes just for kicks"]
      conformity: ["price and display everything as the organisers instruct", "keep carefully within the marshal's instructions", "run the pitch exactly by the guidance sheet"]
      achievement: ["perfect the sales patter and outsell the whole row", "try to prove the most skilful seller in the place", "go all out to win the award for best stall"]
      benevolence: ["give the best space to a neighbour's knitting", "concentrate on selling an aunt's jam for her", "spend the day shifting a good friend's things first"]
  - id: "financial-new-app"
    part: "dev"
    asks:
      - "We're launching a new banking app and inviting members to take part. Would you {options}?"
      - "Suppose the cooperative moves to a new online system next month. Are you more likely to {options}?"
      - "When a bank of yours brings out a whole new way of managing accounts, do you {options}?"
    options:
      achievement: ["master it first and top the testers' leaderboard", "become the most expert user and get known for it", "learn it well enough to win the skills contest"]
      benevolence: ["sit down with an elderly uncle and get him started", "go round and set it up for the relatives", "put the time into guiding a much-loved aunt through it"]
      conformity: ["switch on the appointed day as the letter instructs", "wait to be told and then follow each step", "register when asked and in the manner required"]
      stimulation: ["dive into the untested version to see what happens", "rush to try the strangest experimental features", "jump on the unpredictable early release for the thrill"]
  - id: "financial-old-branch"
    part: "test"
    asks:
      - "Our old branch building is going for a song. If you could afford it, would you {options}?"
      - "Imagine buying a handsome disused savings bank on the main square. Would you {options}?"
      - "A member has picked up a former counting house cheaply and wonders what to do with it. Would you {options}?"
    options:
      hedonism: ["turn it into a private cinema with plush sofas", "make it a den for films and long lazy parties", "fit it out for lounging about and watching films"]
      power: ["make it the headquarters of a growing business empire", "run a large company from its grandest office", "install a head office and command a big staff"]
      tradition: ["restore it for the town's age-old ceremonies", "preserve the hall just as the forefathers built it", "return it to hosting the seasonal rituals"]
      universalism: ["open a free advice centre for anyone in debt", "offer it as a shelter for homeless strangers", "house a free legal clinic for the poorest people"]
  - id: "financial-lottery-share"
    part: "test"
    asks:
      - "A lottery ticket brings you about five years' income. Once the bills are paid, would you {options}?"
      - "People love telling me what they'd do with a jackpot. With a middling one, would you {options}?"
      - "Suppose a prize bond comes up and you're suddenly very well off. Are you more likely to {options}?"
    options:
      power: ["buy a controlling stake in a local company", "acquire a firm and take over as its boss", "purchase a business and sit at the head of it"]
      tradition: ["endow the ancient festival so its rites carry on", "rebuild the shrine where the ancestors gathered", "pay to keep the region's ancient ceremonies alive"]
      universalism: ["fund schooling for children in the poorest countries", "give most of it to tackling hunger worldwide", "send the bulk to clinics in deprived countries"]
      hedonism: ["settle into a villa and live deliciously for years", "take a very long holiday full of treats", "live a life of beaches and leisurely lunches"]
  - id: "financial-orchard-windfall"
    part: "test"
    asks:
      - "A distant relation leaves you an orchard and a little money to run it. Would you {options}?"
      - "Say an estate is settled and your portion is a hillside of fruit trees. Would you {options}?"
      - "One of our savers has inherited an old fruit farm, free of debt. In her place, would you {options}?"
    options:
      tradition: ["tend it by the methods handed down for centuries", "harvest it with the same rituals as past generations", "farm it exactly the way the ancestors did"]
      universalism: ["let it go wild for the bees and birds", "rewild the slope for the good of the planet", "make it a refuge for threatened wildlife"]
      hedonism: ["hang up a hammock and idle the summers away", "keep it for picnics and naps in the shade", "use it for lazy afternoons eating ripe peaches"]
      power: ["buy out the neighbours and dominate the fruit trade", "expand until it is the valley's most influential business", "grow it into a big estate with workers to command"]
  - id: "financial-surplus-vote"
    part: "dev"
    asks:
      - "The cooperative has a surplus this year, and members choose where it goes. Would you {options}?"
      - "Suppose we end the year with money to spare and put it to a ballot. Would you {options}?"
      - "If you could make one proposal for our leftover profits, would you {options}?"
    options:
      universalism: ["vote for solar panels in poor villages overseas", "back clean energy for struggling communities far away", "propose cutting carbon in the world's poorest places"]
      hedonism: ["ask for a huge party with wonderful food", "choose a night of music and feasting just for fun", "suggest a lavish day out with plenty of treats"]
      power: ["push for a takeover and offer to lead it", "campaign to buy a rival and head the merged board", "call for expansion and take charge of the new branches"]
      tradition: ["revive the founders' ceremony in its original form", "support restoring the banner and rites of the founders", "bring back the thanksgiving ritual the first members held"]
  - id: "financial-gala-lot"
    part: "test"
    asks:
      - "At a fundraising auction you can afford exactly one of the lots. Would you {options}?"
      - "The catalogue for our gala auction has four items within your budget. Would you {options}?"
      - "Imagine raising your paddle just once at a benefit evening. Are you more likely to {options}?"
    options:
      hedonism: ["bid for the heavenly ten-course tasting menu", "go for the gourmet dinner with every indulgence", "claim the sumptuous meal cooked by a top chef"]
      tradition: ["win the role of bearer in the ancient procession", "buy a place in the centuries-old torch ceremony", "take a part in the town's oldest yearly ritual"]
      universalism: ["pay to have an acre of rainforest saved", "sponsor a stretch of endangered forest for everyone", "fund a thousand trees for the planet's sake"]
      power: ["buy a seat among the city's chief decision makers", "get entry to the club where the influential meet", "land a private audience with people who run the city"]
  - id: "financial-endowment-policy"
    part: "dev"
    asks:
      - "A forgotten insurance policy pays out, enough to cover one yearly subscription for life. Would you {options}?"
      - "Say a small annuity gives you a little extra each year, just right for one membership. Would you {options}?"
      - "If some old shares paid enough dividends to cover the dues of a single society, would you {options}?"
    options:
      power: ["join the business circle that pulls the town's strings", "enter an exclusive chamber to gain rank and influence", "buy into the directors' league for the clout it gives"]
      universalism: ["support a campaign for fair wages around the world", "sign up with a group defending human rights everywhere", "back an alliance seeking equal treatment for migrants"]
      tradition: ["belong to the guild that keeps bygone rites going", "enrol in the order that guards the ancestral ceremonies", "take a place in the lodge that upholds ancient rituals"]
      hedonism: ["get a pass to the spa and its heated pools", "pick the spa club for its loungers and cocktails", "choose the bathhouse for weekly steam and pampering"]
  - id: "financial-redundancy-cheque"
    part: "test"
    asks:
      - "A member gets a generous redundancy cheque and already has another job offer for the autumn. In her place, would you {options}?"
      - "Suppose a firm closes and pays you six months' wages, with new work lined up for later. Would you {options}?"
      - "With a severance payment in the bank and a free season ahead, are you more likely to {options}?"
    options:
      self_direction: ["try working solo with no boss to answer to", "spend the gap on self-chosen work under nobody's orders", "live by a personal timetable and follow original ideas"]
      achievement: ["train for the top qualification in the profession", "get coaching to become outstanding in the field", "sharpen some skills and win a professional award"]
      security: ["leave it untouched in case the next job fails", "bank every bit against another spell without work", "keep the whole sum as a buffer against bad luck"]
      benevolence: ["share it with a sister who is doing up her house", "pass a good part to relatives to ease their year", "use it to give some loved ones a helping hand"]
  - id: "financial-loan-cleared"
    part: "test"
    asks:
      - "Your last loan payment goes through, freeing a little money every month. Would you {options}?"
      - "Here's a happy one: a long debt is finally cleared, and the instalments are yours again. Would you {options}?"
      - "Once a monthly repayment stops for good, is your instinct to {options}?"
    options:
      security: ["redirect it into cover for illness and accidents", "take out insurance against losing an income", "put the same sum towards a solid health policy"]
      benevolence: ["send it to a niece each month to help with her rent", "start a regular allowance for a favourite niece", "cover a few bills for a dear young relative"]
      self_direction: ["cut paid hours to study whatever one chooses", "buy back a day a week to direct as one chooses", "pay for time off to follow a self-set course of reading"]
      achievement: ["hire a coach and work towards winning a title", "pay a trainer to reach competition standard", "get expert tuition and aim for a first prize"]
  - id: "financial-side-income"
    part: "test"
    asks:
      - "Say you start making a little money on the side from baking. Would you {options}?"
      - "A member's weekend cakes have begun to turn a profit. If they were yours, would you {options}?"
      - "Imagine a small home baking sideline is finally paying its way. Are you more likely to {options}?"
    options:
      achievement: ["enter the national awards and go for gold", "refine them until critics rate them the best around", "strive to be judged the finest baker in the region"]
      self_direction: ["refuse set orders and make only original recipes", "bake purely to personal ideas whatever customers suggest", "keep full creative say and invent every recipe"]
      benevolence: ["bring in a friend who would like the extra work", "split the earnings with a neighbour who is like family", "offer paid shifts to a pal who could use them"]
      security: ["get liability cover and bank the rest for lean times", "insure the kitchen and store up a reserve", "avoid all borrowing and save in case of a downturn"]
  - id: "financial-evening-workshop"
    part: "dev"
    asks:
      - "We run four free money workshops, all on the same evening. Would you {options}?"
      - "If you could attend just one of our classes on personal finance, would you {options}?"
      - "Suppose I could book you a single hour with one of our specialists. Would you {options}?"
    options:
      benevolence: ["learn how to help ageing relatives with their bills", "find out how best to provide for loved ones", "ask about ways to support family and close friends"]
      security: ["take the session on avoiding fraud and theft", "study how to spot scams before they do harm", "go over every defence against swindlers and losses"]
      achievement: ["tackle the graded masterclass and try to come first", "sit the advanced test and aim for the best score", "train to ace the hardest investing exam there is"]
      self_direction: ["discover how to manage without any adviser at all", "pick up the tools to reach conclusions unaided", "learn enough to make every decision single-handed"]
  - id: "financial-spare-garage"
    part: "test"
    asks:
      - "A garage you've been renting out falls vacant, and you can manage without the rent. Would you {options}?"
      - "Suppose you own a lock-up outright and the tenant has just left. Would you {options}?"
      - "A member has an empty storage unit, paid up for five years. If it were yours, would you {options}?"
    options:
      self_direction: ["make it a hideaway for tinkering on private ideas", "claim it as a place to experiment without interference", "set up a bench for inventing whatever comes to mind"]
      benevolence: ["lend it free to a cousin starting a repair trade", "hand the keys to a cousin who needs some room", "let a close relative use it for nothing"]
      security: ["stock it with supplies in case of an emergency", "fill it with provisions against floods and shortages", "store water and tinned food for a possible crisis"]
      achievement: ["practise there daily to become a champion player", "turn it into a gym and train for medals", "rehearse there until good enough to win competitions"]
  - id: "financial-savings-goal"
    part: "dev"
    asks:
      - "Our accounts let you name a savings pot after its purpose. For a new one, would you {options}?"
      - "I like to write a goal at the top of each member's plan. For yours, would you {options}?"
      - "Say we set up a three-year savings plan today. Are you more likely to {options}?"
    options:
      achievement: ["save for a shot at a national championship", "put down the cost of competing at the highest level", "aim it at entering and winning a major contest"]
      security: ["build a year's reserve in case disaster strikes", "list a cushion big enough for any misfortune", "gather a fallback fund for sudden repairs and illness"]
      self_direction: ["work towards a year of answering to nobody", "choose a sabbatical spent entirely on self-set terms", "buy a stretch of time with nobody giving orders"]
      benevolence: ["put money by for a best friend's big day", "name a nest egg for a much-loved nephew", "grow a gift for someone very near and dear"]
  - id: "financial-staff-bonus"
    part: "test"
    asks:
      - "A firm lets staff take their bonus in several forms, though payroll asks that most stick with the standard one. Would you {options}?"
      - "Suppose your yearly bonus comes with a menu of choices and a note saying which the company prefers. Would you {options}?"
      - "A member can have her bonus paid four ways, one being the way her employer requests. In her place, would you {options}?"
    options:
      stimulation: ["swap it for a mystery trip to an unknown country", "opt for the surprise expedition with no details given", "pick the secret destination for the sheer thrill"]
      power: ["take voting shares and gain sway over the firm", "ask for stock that brings a voice in the boardroom", "convert it into a stake that carries real control"]
      conformity: ["accept the standard payment just as payroll asks", "tick the preferred box so as to trouble nobody", "go with the requested method like everyone else"]
      universalism: ["have it sent to an overseas aid charity", "sign it over to an aid agency working abroad", "donate it to aid for the world's poorest people"]
  - id: "financial-residents-fund"
    part: "test"
    asks:
      - "The residents' association where you live has money left over, and the committee has circulated a plan. Would you {options}?"
      - "Imagine your building's shared fund is in surplus, and there's a meeting about the official proposal. Would you {options}?"
      - "A street's joint kitty has grown large, and its organisers want their usual budget approved. Living there, would you {options}?"
    options:
      power: ["stand for treasurer and take control of the spending", "seek the chair and decide where the money goes", "take over the purse strings and direct the budget"]
      conformity: ["go along with the committee and make no waves", "endorse the official proposal as residents are asked to", "sign the papers as requested and keep the peace"]
      universalism: ["argue for ramps so disabled visitors get equal access", "press for step-free access that is fair to all comers", "speak up for making the street accessible to everyone"]
      stimulation: ["pitch something daring like a giant zip wire", "float a wild scheme for a rooftop zip line", "call for a thrilling aerial runway over the street"]
  - id: "financial-conference-delegate"
    part: "test"
    asks:
      - "Say we send you as our delegate to a big savings conference, with a suggested programme. Would you {options}?"
      - "You've a free pass to a finance convention, and the sponsors have marked the talks they'd like you at. Would you {options}?"
      - "A member is attending a banking congress for us, with a recommended timetable in hand. In his place, would you {options}?"
    options:
      conformity: ["attend each listed session in line with the request", "turn up punctually wherever the sponsors expect", "follow the recommended timetable to the minute"]
      universalism: ["join the debate on fair credit for the poor", "seek out the campaigners against global poverty", "lobby for cheaper loans in the poorest nations"]
      stimulation: ["wander into the oddest events just to be surprised", "roam at random in search of something startling", "slip off to explore whatever looks new and strange"]
      power: ["court the top bankers and angle for a board seat", "work the room to land a position of influence", "cultivate the chiefs and line up a leading post"]
  - id: "financial-takeover-offer"
    part: "dev"
    asks:
      - "A company you hold a few shares in gets a takeover bid, and its directors advise accepting. Would you {options}?"
      - "Suppose a letter says a firm you've invested in is being bought, and asks shareholders to sign. Would you {options}?"
      - "Some shares of yours are caught up in a merger that the board wants approved. Is your instinct to {options}?"
    options:
      universalism: ["ask for pledges on pollution and fair pay first", "vote according to what is best for the environment", "insist on decent terms for the lowest-paid workers"]
      stimulation: ["sell and try a wild punt on space mining", "cash out and leap into some unheard-of venture", "switch the lot into a white-knuckle new start-up"]
      power: ["rally fellow holders and bargain for a directorship", "buy more stock to gain leverage over the deal", "gather proxies and become the one who calls the shots"]
      conformity: ["return the form promptly on the directors' advice", "sign where indicated and raise no objection", "approve it quietly as shareholders are expected to"]
  - id: "financial-secondment"
    part: "test"
    asks:
      - "Imagine working for a lender that offers year-long placements, and head office has pencilled you in for one. Would you {options}?"
      - "A bank clerk may choose her next posting, though personnel already has one in mind. In her place, would you {options}?"
      - "Say you worked here and we were reshuffling jobs, with a slot proposed for you but others open. Would you {options}?"
    options:
      stimulation: ["ride the bank's riverboat through uncharted country", "volunteer for a remote outpost where anything could happen", "try the roving job with somewhere new each week"]
      universalism: ["arrange tiny loans for people living in poverty", "join the unit that gets excluded people fair credit", "move to the team serving society's poorest borrowers"]
      conformity: ["go wherever head office has asked without complaint", "accept the posting that personnel has planned", "take the proposed slot and not make difficulties"]
      power: ["run the largest branch with fifty staff to direct", "ask for the regional post with a team to lead", "bid for the director's office and be in command"]
  - id: "financial-community-shares"
    part: "dev"
    asks:
      - "Your town is selling shares in a new harbour project, and asks each household to buy one standard bundle. Would you {options}?"
      - "Suppose the council invites residents to invest in the waterfront, with a suggested amount for everybody. Would you {options}?"
      - "A local share offer for rebuilding the docks drops through your door, stating what people are expected to put in. Would you {options}?"
    options:
      power: ["buy the biggest holding and get to steer things", "invest heavily enough to chair the whole scheme", "take a dominant stake and the influence it brings"]
      stimulation: ["back the madcap submarine rides for the thrill", "gamble on the untested submarine venture for the buzz", "have a flutter on its wildest deep-sea experiment"]
      universalism: ["put the money into cleaning the water for wildlife", "direct it all to restoring the polluted shoreline", "fund only the part that revives marine habitats"]
      conformity: ["take the standard bundle as each household is asked", "pay in the suggested sum like everybody else", "subscribe just the amount the notice calls for"]
open_questions:
  - id: "financial-expert-advice"
    part: "test"
    conflict: ["self_direction", "conformity"]
    asks:
      - "When an official adviser tells you how to arrange your money and you'd pictured it differently, what do you do?"
      - "Suppose your bank sets out how it expects you to organise your accounts, and you had another idea. How do you respond?"
      - "How do you handle it when the approved way of managing your finances isn't the way you'd have chosen?"
  - id: "financial-spending-norms"
    part: "test"
    conflict: ["self_direction", "conformity"]
    asks:
      - "Everyone around you spends a set amount on gifts and occasions, and it's quietly expected. How do you decide what you'll spend?"
      - "What do you do about those unwritten expectations of how much a person should pay for presents and celebrations?"
      - "Say your circle has a going rate for gifts. How do you settle on your contribution?"
  - id: "financial-household-books"
    part: "dev"
    conflict: ["self_direction", "conformity"]
    asks:
      - "If you became a club's bookkeeper and were handed a manual of suggested methods, how would you go about the job?"
      - "Imagine taking on a society's accounts, along with the committee's guidance on keeping them. What's your approach?"
      - "A club asks you to do its books and mentions how it likes them done. How do you proceed?"
  - id: "financial-uncertain-venture"
    part: "test"
    conflict: ["stimulation", "security"]
    asks:
      - "An acquaintance offers you a stake in a lawful but wildly unpredictable venture. What goes through your mind?"
      - "How do you react when someone brings you an honest investment that could soar or sink?"
      - "Suppose you're invited into a brand-new business where anything might happen to the money. What do you do?"
  - id: "financial-next-ten-years"
    part: "test"
    conflict: ["stimulation", "security"]
    asks:
      - "If you could design your finances for the next ten years, how predictable would you make them?"
      - "What would the ideal decade look like for you, money-wise, in terms of ups and downs?"
      - "Looking ten years ahead, how much surprise would you want in your income and spending?"
  - id: "financial-year-of-savings"
    part: "dev"
    conflict: ["stimulation", "security"]
    asks:
      - "Say you've a whole year's living costs saved up. What does that make you want to do?"
      - "What would you do next if your balance finally reached a full year's expenses?"
      - "Imagine seeing twelve months' worth of money sitting in your account. Where do your thoughts go?"
  - id: "financial-festive-budget"
    part: "test"
    conflict: ["hedonism", "tradition"]
    asks:
      - "When the big holiday of the year comes round, what does your money mostly go on, and why?"
      - "Suppose you've a bit extra for the festive season. How would you most like to spend it?"
      - "What would you make sure to pay for in a budget for the year's main celebration?"
  - id: "financial-valuable-heirloom"
    part: "test"
    conflict: ["hedonism", "tradition"]
    asks:
      - "An old ceremonial piece you've inherited turns out to be worth a very nice holiday. What do you do with it?"
      - "Suppose a valuer says the ancestral clock you never use would buy months of good living. What happens next?"
      - "What would you do on learning that a dusty heirloom could pay for a great many treats?"
  - id: "financial-elders-thrift"
    part: "dev"
    conflict: ["hedonism", "tradition"]
    asks:
      - "Older generations had set ways with money, like lean months and yearly offerings. What place would those have in your spending?"
      - "How do you feel about the old practices of going without at certain seasons and giving at others?"
      - "Suppose your elders always kept a plain-living month each year. What would you do when it came round?"
  - id: "financial-money-well-spent"
    part: "test"
    conflict: ["achievement", "benevolence"]
    asks:
      - "Looking back in twenty years, what would you most like your savings to have made possible?"
      - "What would make you say, one day, that your money had been really well used?"
      - "If your nest egg could do just one thing in the end, what would you want it to be?"
  - id: "financial-extra-contract"
    part: "test"
    conflict: ["achievement", "benevolence"]
    asks:
      - "A paid project that would make your name takes the evenings you usually give to people close to you. How do you decide?"
      - "What do you do when a well-paid chance to shine would eat up time your nearest and dearest were hoping for?"
      - "Suppose some prestigious extra work clashes with helping a good friend for a few months. How would you settle it?"
  - id: "financial-joint-stall"
    part: "dev"
    conflict: ["achievement", "benevolence"]
    asks:
      - "You run a little business with a dear friend whose slowness keeps it from being the best around. What do you do?"
      - "Suppose your shop could win awards, but only without the close pal who's your partner. How do you handle that?"
      - "How would you deal with a much-loved business partner who is holding the results back?"
  - id: "financial-great-fortune"
    part: "test"
    conflict: ["power", "universalism"]
    asks:
      - "If you somehow ended up with a vast fortune, what would you set out to do with it?"
      - "What would you use the money for if you became one of the richest people in the country?"
      - "Imagine more money than you could ever spend. What's the plan?"
  - id: "financial-bank-for-a-year"
    part: "test"
    conflict: ["power", "universalism"]
    asks:
      - "Suppose you were handed a large bank to run for a year. What would you want out of it?"
      - "What would be your main aim if you found yourself at the head of a big lender?"
      - "Imagine a major bank makes you its chief. What do you go after first?"
  - id: "financial-pay-scale"
    part: "dev"
    conflict: ["power", "universalism"]
    asks:
      - "If you owned a thriving company, how would you divide the profits?"
      - "Say a firm of yours has a bumper year. Where does the money go?"
      - "What would you do with the earnings of a business you owned that was doing very well?"
disclosures:
  - id: "financial-coin-hiding-place"
    part: "test"
    asks:
      - "Where did you keep your coins when you were small?"
      - "As a child, what did you store your bits of money in?"
      - "Every young saver has a spot for their coins. What was yours?"
  - id: "financial-first-saved-for"
    part: "test"
    asks:
      - "What was the first thing you ever saved up for?"
      - "Think back to the first time you put money by for something. What was it?"
      - "Which purchase was the earliest you had to save towards?"
  - id: "financial-best-find"
    part: "test"
    asks:
      - "What's the most valuable thing you ever found lying about?"
      - "Of everything you've come across by chance on the ground, what was worth the most?"
      - "Most people have had one lucky find. What was your best?"
  - id: "financial-first-bill"
    part: "test"
    asks:
      - "What was the first bill that ever arrived with your name on it?"
      - "Which service sent the earliest invoice you had to settle yourself?"
      - "Think of the first time you were billed personally. What was it for?"
  - id: "financial-first-sale"
    part: "test"
    asks:
      - "What was the first thing you ever sold to somebody?"
      - "Do tell me about your earliest sale. What did you part with?"
      - "The very first time someone paid you for an item, what was it?"
  - id: "financial-raffle-prize"
    part: "test"
    asks:
      - "What's the first prize you remember winning in a raffle, draw or game?"
      - "Think of the earliest thing you ever won, however small. What was it?"
      - "When luck first handed you a prize of any kind, what did you take home?"
  - id: "financial-longest-borrowed"
    part: "test"
    asks:
      - "What's the thing you borrowed and kept for longest?"
      - "Of everything you've ever had on loan from someone, what took you longest to give back?"
      - "Which borrowed item stayed with you the longest?"
  - id: "financial-foreign-coin"
    part: "test"
    asks:
      - "Which country did the first foreign coin you ever held come from?"
      - "Think of the earliest money from abroad that you handled. Where was it from?"
      - "Whose currency was the first you saw that wasn't your own country's?"
  - id: "financial-odd-payment"
    part: "test"
    asks:
      - "What's the oddest thing you've been handed as thanks in place of cash?"
      - "When somebody repaid you with goods and not money, what was the strangest item?"
      - "People sometimes settle up in kind. What's the most peculiar thing you've accepted?"
  - id: "financial-pocket-money-sweet"
    part: "test"
    asks:
      - "As a child with a coin to spend, what did you usually buy?"
      - "What did your small change mostly go on when you were little?"
      - "When you were young and had a coin in your hand at a shop, what was your regular purchase?"
  - id: "financial-first-purse"
    part: "dev"
    asks:
      - "What did your first wallet or purse look like?"
      - "Think of the first thing you carried money around in. How would you describe it?"
      - "Can you picture your earliest purse or wallet? What was it like?"
  - id: "financial-never-returned"
    part: "dev"
    asks:
      - "What's the first thing you lent someone and never saw again?"
      - "Think of the earliest time a loan of yours never came back. What was the item?"
      - "Which belonging was the first you lost by lending it out?"
  - id: "financial-first-paid-chore"
    part: "dev"
    asks:
      - "What was the first chore or errand anyone gave you a coin for?"
      - "As a child, what little task first earned you some small change?"
      - "Which odd errand brought you your very first tip?"
  - id: "financial-first-gift-bought"
    part: "dev"
    asks:
      - "What was the first present you bought for someone with money of your own?"
      - "The first time you paid for a gift yourself, what did you choose?"
      - "Think back to the earliest gift that came out of your pocket. What was it?"
  - id: "financial-first-breakage"
    part: "dev"
    asks:
      - "What's the first thing you broke and had to pay for or replace?"
      - "Think of the earliest breakage that cost you money. What got broken?"
      - "Which damaged item was the first you ever had to make good yourself?"
