canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
check:
  - id: "luck-or-effort"
    asks:
      - "When you look at who gets on in life, do you think {options}?"
      - "People argue about why some prosper. Is it your view that {options}?"
      - "Think of someone who has done well. Would you say {options}?"
    options:
      a: ["success comes mostly from hard work", "effort is what gets people ahead", "such people rise by their own striving"]
      b: ["good luck decides nearly every outcome", "chance picks most of the winners", "fortune simply happened to smile on them"]
  - id: "human-nature"
    asks:
      - "I wonder what people are like underneath. Do you think {options}?"
      - "Where does decency come from? Would you say {options}?"
      - "Some people treat others so well. Is it your view that {options}?"
    options:
      a: ["we are all born with good hearts", "it is there from the very start", "goodness is part of human nature"]
      b: ["kindness has to be taught from scratch", "people only pick it up through upbringing", "caring is purely a learnt habit"]
  - id: "white-lies"
    asks:
      - "A friend is proud of a dreadful poem. Do you think {options}?"
      - "I fibbed to cheer someone up. Is it your view that {options}?"
      - "When the real answer would hurt, would you say {options}?"
    options:
      a: ["a small lie can be a kindness", "sparing feelings justifies a little pretence", "a comforting fib is perfectly fine"]
      b: ["the truth is owed even when it stings", "deceiving people is wrong however gently done", "everyone deserves the facts as they are"]
  - id: "rules-and-exceptions"
    asks:
      - "A rule fits one person's case badly. Do you think {options}?"
      - "Someone asks a gatekeeper to let them in late. Would you say {options}?"
      - "We were arguing about regulations. Is it your view that {options}?"
    options:
      a: ["rules should hold for everyone alike", "the same terms must apply to all", "they only work when applied without exception"]
      b: ["special cases deserve special treatment", "an exception is right now and then", "good sense means bending them to fit"]
  - id: "purpose-of-art"
    asks:
      - "I have been looking at paintings. Do you think {options}?"
      - "What should an artist aim for? Would you say {options}?"
      - "Think of a truly fine painting. Is it your view that {options}?"
    options:
      a: ["art is there to comfort us", "the aim is to soothe and delight", "the finest pictures bring a sense of peace"]
      b: ["great works ought to unsettle people", "a good piece shakes its audience up", "a masterpiece should leave you feeling disturbed"]
  - id: "saving-or-spending"
    asks:
      - "I have come into a little money. Do you think {options}?"
      - "When there is something left in the purse, would you say {options}?"
      - "People quarrel over what to do with extra earnings. Do you feel {options}?"
    options:
      a: ["spare money is best put away", "it should be saved for harder times", "anything left over belongs in savings"]
      b: ["a windfall is meant for enjoying", "spending it now makes the most sense", "a surplus should buy some present pleasure"]
  - id: "friends-alike"
    asks:
      - "What makes two people get on? Do you think {options}?"
      - "I am thinking about the company I keep. Would you say {options}?"
      - "Picture two lifelong friends. Is it your view that {options}?"
    options:
      a: ["opposites make the best of friends", "differences are what keep companions close", "the strongest bonds join contrasting natures"]
      b: ["friendship thrives most between similar people", "having much in common binds people tightest", "like minds stay together the longest"]
  - id: "learning-by-doing"
    asks:
      - "I want to pick up a new craft. Do you think {options}?"
      - "An apprentice starts tomorrow. Would you say {options}?"
      - "How is a skill best begun? Do you feel {options}?"
    options:
      a: ["people learn best by having a go", "practice should come ahead of theory", "plunging straight in teaches the most"]
      b: ["careful study should come before any attempt", "beginners need the principles explained first", "a grounding in lessons serves people better"]
  - id: "better-or-worse-times"
    asks:
      - "When you compare the old days with now, do you think {options}?"
      - "People talk about how times have changed. Would you say {options}?"
      - "Looking back across the generations, do you feel {options}?"
    options:
      a: ["life keeps getting better on the whole", "each age improves on the last", "the world has been moving forwards"]
      b: ["more has been lost than gained", "the finest days lie behind us", "things have slowly gone downhill"]
  - id: "wild-or-tended"
    asks:
      - "I passed a garden and then a wilderness. Do you think {options}?"
      - "There is an untouched meadow nearby. Would you say {options}?"
      - "Picture a perfect landscape. Is it your view that {options}?"
    options:
      a: ["land is loveliest when carefully tended", "a gardener's care improves any ground", "the finest scenery is shaped by people"]
      b: ["nature looks best left to itself", "wild places are better without our help", "nothing can match country that grows untamed"]
  - id: "forgiveness"
    asks:
      - "Someone wronged me and never said sorry. Do you think {options}?"
      - "When an old hurt lingers, would you say {options}?"
      - "An offender shows no remorse. Is it your view that {options}?"
    options:
      a: ["forgiveness should be given freely", "people should forgive without waiting for apologies", "letting them off is still right"]
      b: ["a pardon must first be earned", "making amends has to come before mercy", "only the sorry should be forgiven"]
  - id: "meaning-of-work"
    asks:
      - "I am wondering what work is for. Do you think {options}?"
      - "Someone young is choosing a trade. Would you say {options}?"
      - "People spend so long at their labours. Do you feel {options}?"
    options:
      a: ["a job is just a living", "a trade need only pay its way", "labour is only a means to an end"]
      b: ["work should give life its meaning", "everyone should look for a true calling", "an occupation ought to be fulfilling in itself"]
  - id: "leading"
    asks:
      - "Our group needs someone in charge. Do you think {options}?"
      - "What makes a fine captain? Would you say {options}?"
      - "Think of someone worth following. Do you feel {options}?"
    options:
      a: ["good leaders set the course themselves", "a captain should decide and then explain", "leading means acting on your own judgement"]
      b: ["a chief should follow the group's wishes", "the crew's opinion ought to settle things", "those in charge should carry out shared decisions"]
  - id: "can-people-change"
    asks:
      - "An old rogue says he is different now. Do you think {options}?"
      - "I am meeting someone after twenty years apart. Would you say {options}?"
      - "Some try to turn over a new leaf. Do you feel {options}?"
    options:
      a: ["people stay much the same for life", "character is fixed once it has formed", "nobody ever really alters deep down"]
      b: ["anyone can become a new person", "the years can remake people entirely", "a complete change of nature is possible"]
  - id: "first-impressions"
    asks:
      - "I met someone new today. Do you think {options}?"
      - "When sizing up a stranger, would you say {options}?"
      - "I had an instant feeling about a newcomer. Do you find {options}?"
    options:
      a: ["first impressions are usually right", "a few moments reveal most of it", "snap judgements of people tend to hold"]
      b: ["it takes ages to know anyone", "only long acquaintance shows the real person", "an early hunch will generally mislead you"]
  - id: "story-endings"
    asks:
      - "I am making up a story. Do you think {options}?"
      - "The storyteller is nearly done. Would you say {options}?"
      - "Think of the great legends. Do you feel {options}?"
    options:
      a: ["the best tales end in sorrow", "a tragic close makes a finer story", "the greatest ones finish with heartbreak"]
      b: ["a happy ending beats any other", "things should turn out well at last", "a joyful finale is more satisfying"]
  - id: "gifts"
    asks:
      - "I need to find a present. Do you think {options}?"
      - "What is worth wrapping up for someone? Would you say {options}?"
      - "A friend has a celebration coming. Do you feel {options}?"
    options:
      a: ["a good gift is something useful", "practical things make the best presents", "people should be given what they need"]
      b: ["presents should be delightfully unnecessary", "a pure treat is far better", "little luxuries are the point of giving"]
  - id: "fame"
    asks:
      - "A singer I know is becoming famous. Do you think {options}?"
      - "Some names are known everywhere. Would you say {options}?"
      - "Imagine being recognised by every stranger. Do you feel {options}?"
    options:
      a: ["life is better out of the public eye", "fame costs more than it gives", "the unknown have the happier lot"]
      b: ["being widely known is a fine thing", "renown is well worth its price", "celebrity makes for a richer life"]
  - id: "unasked-advice"
    asks:
      - "My neighbour is going about something the hard way. Do you think {options}?"
      - "I can see how a friend could do better. Would you say {options}?"
      - "When an onlooker knows a better method, do you feel {options}?"
    options:
      a: ["advice is worth offering even unasked", "a helpful tip needs no invitation", "speaking up straight away is right"]
      b: ["people should be left until they ask", "suggestions ought to wait for a request", "counsel is best kept until wanted"]
  - id: "rivalry"
    asks:
      - "Two bakers on one street keep outdoing each other. Do you think {options}?"
      - "How do you get fine results from a group? Would you say {options}?"
      - "Think of how great feats come about. Do you feel {options}?"
    options:
      a: ["rivalry brings out the best in people", "a contest spurs everyone on the most", "they spring from trying to beat others"]
      b: ["more gets achieved by joining forces", "pulling together works better than competing", "partnership is behind most of them"]
  - id: "intent-or-outcome"
    asks:
      - "Someone meant well and made a mess. Do you think {options}?"
      - "When weighing up a deed, would you say {options}?"
      - "A kind plan went badly wrong. Is it your view that {options}?"
    options:
      a: ["results are what count in the end", "its consequences are the true measure", "people should be judged by what happens"]
      b: ["good intentions matter more than anything", "the motive should decide the verdict", "the thought behind an act counts most"]
  - id: "secrets"
    asks:
      - "Two people are very close. Do you think {options}?"
      - "I keep some things from my dearest friend. Would you say {options}?"
      - "How much should loved ones know? Do you feel {options}?"
    options:
      a: ["they should tell each other everything", "true closeness leaves nothing hidden", "they deserve to hear it all"]
      b: ["everyone needs a few private secrets", "some matters are rightly kept back", "part of any life should stay unshared"]
  - id: "mystery"
    asks:
      - "A conjuror offered to show me how it is done. Do you think {options}?"
      - "Someone told me how rainbows come about. Would you say {options}?"
      - "When a wonder is finally explained, do you feel {options}?"
    options:
      a: ["explaining a marvel spoils the magic", "a mystery is lovelier left unsolved", "some of its charm is lost"]
      b: ["understanding things makes them more wonderful", "knowing the cause adds to the delight", "it becomes even more astonishing"]
  - id: "hardship"
    asks:
      - "A friend has had a very rough year. Do you think {options}?"
      - "People talk about what trouble does to us. Would you say {options}?"
      - "Think of someone who has endured a lot. Do you feel {options}?"
    options:
      a: ["hard times make people stronger", "adversity is what builds character", "trials leave us better than before"]
      b: ["suffering mostly wears a person down", "we grow best in gentle conditions", "misfortune takes more than it teaches"]
  - id: "jokes"
    asks:
      - "Someone made a joke at a funeral. Do you think {options}?"
      - "How far may a jester go? Would you say {options}?"
      - "People sometimes make light of grim things. Do you feel {options}?"
    options:
      a: ["some subjects are too serious for jokes", "certain matters should be off limits", "humour has places it should never go"]
      b: ["anything at all can be laughed about", "every topic is fair game for wit", "there is room for comedy in everything"]
  - id: "promises"
    asks:
      - "I gave my word, but things have changed. Do you think {options}?"
      - "Someone made a vow long ago. Would you say {options}?"
      - "An undertaking has become a burden. Is it your view that {options}?"
    options:
      a: ["a promise binds whatever happens later", "your word must stand for ever", "what was sworn must still be done"]
      b: ["new circumstances can release a person", "old pledges may fairly be outgrown", "commitments can lapse when the situation shifts"]
  - id: "home"
    asks:
      - "What makes somewhere home? Do you think {options}?"
      - "My whole household is moving far away. Would you say {options}?"
      - "People speak of being homesick. Do you feel {options}?"
    options:
      a: ["home is one particular place", "roots stay in the ground they came from", "belonging is about familiar streets and hills"]
      b: ["you belong wherever loved ones are", "the right company makes anywhere a home", "it is really people that we miss"]
  - id: "young-or-old"
    asks:
      - "I have heard from an elder and a youngster. Do you think {options}?"
      - "When the generations disagree, would you say {options}?"
      - "Whose opinion should carry more weight? Do you feel {options}?"
    options:
      a: ["the young see things most clearly", "fresh eyes are usually nearer the mark", "youth has the better ideas"]
      b: ["age brings the soundest judgement", "long experience tends to be right", "elders generally do know best"]
  - id: "depth-or-breadth"
    asks:
      - "I cannot settle on what to get good at. Do you think {options}?"
      - "Compare an expert with an all-rounder. Would you say {options}?"
      - "There are only so many years to use. Do you feel {options}?"
    options:
      a: ["mastering one thing is the better path", "deep knowledge of one field is worth more", "a single craft deserves a whole lifetime"]
      b: ["a wide range of skills serves best", "knowing a little about everything goes further", "people should spread themselves across many pursuits"]
  - id: "praise-or-criticism"
    asks:
      - "A pupil has shown me their work. Do you think {options}?"
      - "How does a teacher get the best from someone? Would you say {options}?"
      - "When giving an opinion on someone's efforts, do you feel {options}?"
    options:
      a: ["frank criticism helps people improve most", "pointing out faults is what works", "the weak spots deserve most attention"]
      b: ["warm praise does far more good", "encouragement brings learners on faster", "dwelling on strengths is more useful"]
  - id: "love"
    asks:
      - "Two people married a week after meeting. Do you think {options}?"
      - "The songs are full of sudden romance. Would you say {options}?"
      - "How does a great romance begin? Do you feel {options}?"
    options:
      a: ["real love can strike in an instant", "one glance can be enough for love", "it arrives all at once like lightning"]
      b: ["true devotion only ever grows slowly", "hearts need years to become truly joined", "deep affection builds little by little"]
  - id: "grief"
    asks:
      - "A friend is in mourning. Do you think {options}?"
      - "After a great loss, would you say {options}?"
      - "When someone's heart is heavy, do you feel {options}?"
    options:
      a: ["sorrow heals best in quiet", "silence and time are the best cure", "sadness is best worked through privately"]
      b: ["talking is what eases grief", "pain needs putting into words", "telling others lightens the load most"]
  - id: "boredom"
    asks:
      - "I had nothing to do all afternoon. Do you think {options}?"
      - "Some days drag by with nothing in them. Would you say {options}?"
      - "A child complains of being bored. Do you feel {options}?"
    options:
      a: ["a little boredom does people good", "dull stretches feed the imagination", "having nothing to do is valuable"]
      b: ["empty hours are simply a waste", "tedium only blunts the mind", "time is always better when filled"]
  - id: "keepsakes"
    asks:
      - "I found a box of old letters and trinkets. Do you think {options}?"
      - "My shelves are full of mementoes. Would you say {options}?"
      - "What should become of old souvenirs? Do you feel {options}?"
    options:
      a: ["keepsakes are worth holding on to", "reminders of the past should be treasured", "objects with memories deserve a lasting place"]
      b: ["clearing out old things is wiser", "life is better without all that clutter", "it is healthier to let them go"]
  - id: "beauty"
    asks:
      - "We disagreed about whether a statue was lovely. Do you think {options}?"
      - "Can anyone be wrong about what looks good? Would you say {options}?"
      - "When people admire a view, do you feel {options}?"
    options:
      a: ["some things are beautiful whatever anyone thinks", "there are real standards of beauty", "loveliness lies in the thing itself"]
      b: ["it all comes down to personal taste", "each onlooker is their own judge", "the appeal exists only in their minds"]
  - id: "changing-words"
    asks:
      - "People keep using old words in new ways. Do you think {options}?"
      - "I was corrected for using slang. Would you say {options}?"
      - "New expressions turn up every year. Do you feel {options}?"
    options:
      a: ["language should change as it pleases", "any way of speaking is fine if understood", "fresh coinages make speech richer"]
      b: ["proper usage is worth defending", "there is a correct form to keep to", "the established words serve us better"]
  - id: "crowd-or-individual"
    asks:
      - "One thinker disagrees with the whole town. Do you think {options}?"
      - "When a hard question needs answering, would you say {options}?"
      - "Where is good sense found? Do you feel {options}?"
    options:
      a: ["many heads usually judge better than one", "the pooled opinion is the safest guide", "wisdom lies with the many"]
      b: ["a lone mind often sees further", "one thoughtful person beats any crowd", "solitary thinkers have most of it"]
  - id: "expectations"
    asks:
      - "I am waiting for some important news. Do you think {options}?"
      - "Before an uncertain day, would you say {options}?"
      - "Nobody knows how next year will go. Do you feel {options}?"
    options:
      a: ["it is wise to expect the worst", "low expectations are the sensible kind", "bracing for disappointment makes most sense"]
      b: ["hoping for the best serves people better", "high hopes are worth the risk", "people should count on things going well"]
  - id: "heroes"
    asks:
      - "I found out something shabby about my hero. Do you think {options}?"
      - "Some people model themselves on a great figure. Would you say {options}?"
      - "Towns love to celebrate their champions. Do you feel {options}?"
    options:
      a: ["everyone needs somebody to look up to", "having a hero lifts a person", "shining examples do us real good"]
      b: ["we are better off without idols", "putting anyone on a pedestal is unwise", "such admiration mostly leads people astray"]
  - id: "words-or-tune"
    asks:
      - "I cannot get a song out of my head. Do you think {options}?"
      - "Why do some ballads last? Would you say {options}?"
      - "When a singer moves a room, do you feel {options}?"
    options:
      a: ["the words are what make a song", "a ballad lives by its verses", "the power lies in the lyrics"]
      b: ["melody matters more than anything sung", "the tune carries the whole thing", "music alone does most of it"]
  - id: "plain-or-fancy-food"
    asks:
      - "Two cooks are arguing over a feast. Do you think {options}?"
      - "What makes a meal memorable? Would you say {options}?"
      - "I am planning a supper. Do you feel {options}?"
    options:
      a: ["the simplest dishes are the finest", "a few plain ingredients do it best", "food is best with little done to it"]
      b: ["great cooking is rich and elaborate", "intricate recipes give the greater pleasure", "a cook should transform everything with skill"]
  - id: "journey-or-arrival"
    asks:
      - "I am setting off on a long trip. Do you think {options}?"
      - "Travellers disagree about the best part. Would you say {options}?"
      - "When someone crosses half the world, do you feel {options}?"
    options:
      a: ["arriving is the point of travel", "nothing beats reaching the destination", "the reward waits at the far end"]
      b: ["the journey itself is what matters", "the real joy lies along the way", "getting there is the better part"]
  - id: "mend-or-replace"
    asks:
      - "My old chair has broken again. Do you think {options}?"
      - "When a well-used cart starts to fail, would you say {options}?"
      - "Everything wears out in time. Do you feel {options}?"
    options:
      a: ["worn things are worth mending", "repairing it is the right course", "belongings should be patched and kept going"]
      b: ["starting afresh makes more sense", "a new one is the wiser choice", "it is better to replace them promptly"]
  - id: "dividing-a-prize"
    asks:
      - "Our team won a prize, though some did more. Do you think {options}?"
      - "Three friends went fishing and one caught most. Would you say {options}?"
      - "When partners divide their winnings, do you feel {options}?"
    options:
      a: ["everyone should get an equal share", "an even split is the fair way", "the same portion should go to all"]
      b: ["rewards ought to match each contribution", "whoever did more should take more", "each deserves only what they brought in"]
  - id: "what-drives-history"
    asks:
      - "I have been hearing about ages past. Do you think {options}?"
      - "Why do great changes happen? Would you say {options}?"
      - "Imagine a famous founder had never lived. Do you feel {options}?"
    options:
      a: ["a few remarkable people shape history", "single individuals turn the course of things", "one life can alter a whole age"]
      b: ["events follow tides that nobody controls", "broad forces would bring them about anyway", "the times matter more than any person"]
  - id: "etiquette"
    asks:
      - "I was at a very formal dinner. Do you think {options}?"
      - "Some people insist on titles and bows. Would you say {options}?"
      - "When strangers are introduced, do you feel {options}?"
    options:
      a: ["ceremony gets in the way of warmth", "we would do better without such formalities", "a casual greeting serves them best"]
      b: ["formal manners bring people closer together", "those little courtesies are well worth keeping", "proper etiquette makes the better start"]
  - id: "childhood"
    asks:
      - "What are the early years for? Do you think {options}?"
      - "My neighbour plans every hour for her children. Would you say {options}?"
      - "When bringing up little ones, do you feel {options}?"
    options:
      a: ["childhood should be mostly free play", "children flourish when left to roam", "they should fill their days themselves"]
      b: ["the young need steady guidance above all", "a firm routine raises them better", "adults ought to direct their time"]
  - id: "giving-up"
    asks:
      - "My venture has been struggling for years. Do you think {options}?"
      - "Someone keeps failing at the same goal. Would you say {options}?"
      - "When a long effort shows no progress, do you feel {options}?"
    options:
      a: ["knowing when to stop is the greater gift", "moving on is usually the wise course", "it is best to walk away"]
      b: ["sticking with things pays off in the end", "another try is nearly always worthwhile", "people should keep going regardless"]
  - id: "gossip"
    asks:
      - "The whole street is discussing the neighbours. Do you think {options}?"
      - "People love swapping news of one another. Would you say {options}?"
      - "When the conversation turns to someone absent, do you feel {options}?"
    options:
      a: ["gossip helps hold a community together", "such chatter does more good than harm", "a little tattle is perfectly healthy"]
      b: ["talk behind backs drives people apart", "other people's affairs are best left alone", "the subject ought to be changed"]
  - id: "originality"
    asks:
      - "An inventor claims nobody ever thought of this before. Do you think {options}?"
      - "Where do inventions come from? Would you say {options}?"
      - "I want to make something never seen before. Do you feel {options}?"
    options:
      a: ["every idea is borrowed from older ones", "makers only rearrange what already exists", "it has all been done already"]
      b: ["truly new thoughts do come along", "some minds create things wholly afresh", "real originality is still within reach"]
search:
  - id: "regret"
    asks:
      - "I keep thinking about a choice I made long ago. Do you think {options}?"
      - "Some people go over their old mistakes. Would you say {options}?"
      - "When someone wishes they had acted differently, do you feel {options}?"
    options:
      a: ["regret is a useful teacher", "past errors deserve long reflection", "that ache is worth listening to"]
      b: ["looking back does no good", "bygones are best quickly forgotten", "such thoughts only hold people back"]
  - id: "town-or-country"
    asks:
      - "I am wondering where to settle. Do you think {options}?"
      - "Where do people thrive? Would you say {options}?"
      - "A friend is torn between two places to live. Do you feel {options}?"
    options:
      a: ["life is richest in a busy city", "big towns suit them best", "nothing beats living among bustling streets"]
      b: ["the countryside offers a better existence", "small villages make for happier lives", "quiet fields make the finer setting"]
  - id: "haggling"
    asks:
      - "I have just come from the market. Do you think {options}?"
      - "A trader and a buyer are arguing over cost. Would you say {options}?"
      - "How should a stall be run? Do you feel {options}?"
    options:
      a: ["one fixed price is the fairest way", "goods should sell for the marked amount", "all customers should pay a set sum"]
      b: ["haggling makes for a better deal", "every sale ought to be negotiable", "bargaining is the proper way to trade"]
  - id: "dreams"
    asks:
      - "I had the strangest dream last night. Do you think {options}?"
      - "A friend writes down every dream. Would you say {options}?"
      - "People wake with odd scenes in mind. Do you feel {options}?"
    options:
      a: ["dreams reveal something about the dreamer", "there is meaning to be found there", "those scenes are worth puzzling over"]
      b: ["the sleeping mind just makes nonsense", "it is all a random jumble", "such night fancies signify nothing whatever"]
  - id: "knowing-yourself"
    asks:
      - "A friend described me and I hardly recognised it. Do you think {options}?"
      - "Who really knows a person? Would you say {options}?"
      - "When someone's self-portrait differs from their reputation, do you feel {options}?"
    options:
      a: ["others see us more clearly than we do", "close onlookers have the truer picture", "the outside view is usually right"]
      b: ["each person is their own best judge", "nobody knows you better than yourself", "their own account deserves more weight"]
  - id: "names"
    asks:
      - "We are choosing what to call a baby. Do you think {options}?"
      - "A friend wants to go by something new. Would you say {options}?"
      - "I spent days naming a boat. Do you feel {options}?"
    options:
      a: ["a name shapes whoever carries it", "names have real power over a life", "the right name matters a great deal"]
      b: ["what people are called makes no difference", "one label does as well as another", "any word would serve equally well"]
  - id: "farewells"
    asks:
      - "A friend is leaving for good. Do you think {options}?"
      - "When the moment comes to go separate ways, would you say {options}?"
      - "I am moving away soon. Do you feel {options}?"
    options:
      a: ["goodbyes are best kept short", "slipping off quickly is kinder", "a brief word is the best send-off"]
      b: ["a parting deserves plenty of time", "a long farewell does more good", "leaving calls for a full and lingering occasion"]
  - id: "clothes"
    asks:
      - "A friend takes an hour to get dressed. Do you think {options}?"
      - "I watched the passers-by in all their finery. Would you say {options}?"
      - "A visitor arrives in a remarkable coat. Do you feel {options}?"
    options:
      a: ["clothes say a lot about someone", "dress is a window on character", "you can read people by their garments"]
      b: ["an outfit tells you almost nothing", "what people wear is mere covering", "attire is no guide to the wearer"]
  - id: "seasons"
    asks:
      - "We were arguing about the time of year. Do you think {options}?"
      - "When is the world at its best? Would you say {options}?"
      - "A poet wants to praise one kind of weather. Do you feel {options}?"
    options:
      a: ["winter is the finest season", "the cold months have the most charm", "frost and snow deserve the most praise"]
      b: ["nothing can match high summer", "long warm days are far lovelier", "hot sunshine is the worthier subject"]
  - id: "surprises"
    asks:
      - "I am arranging a treat for someone. Do you think {options}?"
      - "Should I tell a friend about their party? Would you say {options}?"
      - "When something lovely is on its way, do you feel {options}?"
    options:
      a: ["good things are best as surprises", "an unexpected delight is the sweetest", "it should come out of the blue"]
      b: ["looking forward is the greater pleasure", "knowing beforehand makes it even better", "advance notice adds to the joy"]
  - id: "tools"
    asks:
      - "A carpenter is saving for finer chisels. Do you think {options}?"
      - "I blamed my equipment for a poor result. Would you say {options}?"
      - "A painter has only cheap brushes. Do you feel {options}?"
    options:
      a: ["good tools make all the difference", "fine work depends on proper equipment", "poor kit holds even masters back"]
      b: ["real skill can manage with anything", "an able maker needs nothing special", "talent shines through whatever is used"]
  - id: "guests"
    asks:
      - "I have visitors coming to stay. Do you think {options}?"
      - "Someone at my table offered to wash the dishes. Would you say {options}?"
      - "When people come to stay, do you feel {options}?"
    options:
      a: ["guests should be waited on throughout", "a host ought to do all the work", "they should never lift a finger"]
      b: ["visitors are happier when they pitch in", "letting company help is the warmer welcome", "sharing the chores puts everyone at ease"]
  - id: "favours"
    asks:
      - "A neighbour did me a good turn. Do you think {options}?"
      - "Someone lent a hand when I needed it. Would you say {options}?"
      - "When one person does another a service, do you feel {options}?"
    options:
      a: ["every favour ought to be repaid", "something is now owed in return", "the account should be evened later"]
      b: ["help given freely leaves no debt", "a simple thank you settles it", "nobody need keep any score"]
  - id: "records-or-memory"
    asks:
      - "Our town wants its old tales to last. Do you think {options}?"
      - "How should a recipe be handed on? Would you say {options}?"
      - "There is some lore I want to preserve. Do you feel {options}?"
    options:
      a: ["knowledge is safest when written down", "putting it on a page works best", "books are the surest keepers"]
      b: ["word of mouth keeps things alive best", "it should pass from person to person", "telling it aloud protects it better"]
