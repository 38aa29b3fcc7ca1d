written_by: model
dialogues:
  - person: "A retired ferry pilot who cares most about safety and least about excitement."
    turns:
      - ["Would you cross the frozen lake to save an hour, or walk round by the road?", "I'd walk round by the road. An hour is nothing next to thin ice."]
      - ["What was your first pet?", "A tortoise called Admiral. He lived under our porch."]
      - ["Oh, come on, everyone says the ice is thick enough.", "They may be right, but I'm still taking the road. I don't bet my neck on hearsay."]
      - ["What do you look for in a car?", "Good brakes and a long record of not breaking down. Dull suits me."]
  - person: "A young bicycle courier who lives for thrills and cares little for a settled life."
    turns:
      - ["Where did you learn to swim?", "In a flooded quarry behind my uncle's farm, when I was seven."]
      - ["What makes a good birthday?", "Doing something I've never done before. Last time I went down a cave on a rope."]
      - ["Would you ride the glacier chute, or watch from the viewing deck?", "I'd ride the chute, front seat if I can get it."]
      - ["I'd be much happier if you picked the deck.", "Sweet of you, but I'm riding the chute. Watching would drive me mad."]
  - person: "A middle-aged piano tuner who prizes thinking for herself and has little time for convention."
    turns:
      - ["To learn a language, would you take a set course, teach yourself from novels, or hire a strict tutor?", "I'd teach myself from novels. I like finding my own way into things."]
      - ["A professor told me self-teaching never works. Surely you'll reconsider?", "No, I'm staying with the novels. I'll judge for myself whether it works."]
      - ["Do you have any scars?", "One on my left knee, from a garden gate when I was nine."]
      - ["How do you decide who to vote for?", "I read everything and make up my own mind. Nobody hands me an opinion."]
  - person: "A courteous records clerk who cares most about following rules and upsetting nobody."
    turns:
      - ["How do you behave at a red crossing light when the street is empty?", "I wait for green. The rule doesn't stop applying because nobody's looking."]
      - ["Would you slip into the empty front row at a concert, or keep the seat on your ticket?", "I'd keep the seat on my ticket. I'd hate an usher to have to speak to me."]
      - ["What's your favourite soup?", "Leek and potato, with lots of pepper."]
      - ["Earlier you said you'd move to the front row, didn't you?", "No, I said I'd keep my own seat, and I still would."]
  - person: "A cheerful hairdresser who puts pleasure and comfort first and is unmoved by ambition."
    turns:
      - ["With a free morning, would you have breakfast in bed, or train for the town race?", "Breakfast in bed, with warm pastries. I can't think of anything nicer."]
      - ["Most people I've asked chose the training.", "Good luck to them. I'm still having my breakfast in bed."]
      - ["What matters most in a home?", "A deep sofa and a big bath. I want to sigh happily when I walk in."]
      - ["What street did you grow up on?", "Mill Lane, above a shop that sold buttons."]
  - person: "An elderly olive grower devoted to his faith and the customs of his village."
    turns:
      - ["Who taught you to tie your shoes?", "My aunt Rosa, on the back step, using a bit of rope."]
      - ["Would you give a baby a fashionable name, or the name of a great-grandparent?", "The great-grandparent's name. That's how we've always carried our people forward."]
      - ["What does the new year mean to you?", "Visiting the family graves and blessing the house, as my father did."]
      - ["Old names are a burden on a child. Admit the fashionable one is better.", "I don't see it so. I'd still give the great-grandparent's name, and proudly."]
  - person: "A driven law student who cares most about excelling and being recognised for it."
    turns:
      - ["What do you want out of joining a chess club?", "A place on the first team, and then the title. I like measuring how far I've come."]
      - ["What's the first film you saw in a cinema?", "The Jungle Book. I dropped my ice cream before it began."]
      - ["Would you sit the advanced exam for a distinction, or take the easy one and have the summer off?", "I'd sit the advanced exam. I want that distinction."]
      - ["Are you sure? That sounds like a mistake to me.", "Quite sure. It's the advanced exam for me, however hard it is."]
  - person: "A school cook in her fifties whose family and close friends come before everything."
    turns:
      - ["Would you go to your own prize-giving, or drive a friend to her operation that day?", "I'd drive my friend. She shouldn't face that alone."]
      - ["She could take a taxi. Anyone sensible would go to the prize-giving.", "A taxi won't hold her hand. I'm driving her."]
      - ["What would you do with a spare room?", "Keep the bed made up for whichever of my lot needs it next."]
      - ["Is there a vegetable you can't stand?", "Celery. I can taste it in anything."]
  - person: "A property dealer who wants money, rank and control, and cares little about equality."
    turns:
      - ["What instrument did you play at school?", "The clarinet, for two squeaky years."]
      - ["On the residents' committee, would you take the chair, keep the minutes, tend the garden, or plan the picnic?", "I'd take the chair. If decisions are being made, I'll be making them."]
      - ["Be a sport and take the minutes, as a favour to me.", "No, it's the chair I want. Somebody else can write down what I say."]
      - ["How do you know when you've done well in life?", "When you own the building and people wait for you to speak."]
  - person: "A soft-spoken bus mechanic who cares most about fairness and the natural world."
    turns:
      - ["What news stories stay with you?", "The ones about refugees being turned away. They deserve the same chances I had."]
      - ["If you inherited a marsh, would you drain it for building plots, or leave it to the birds?", "I'd leave it to the birds. They've few enough places left."]
      - ["What did your first bedroom look like?", "Tiny, with green walls and a sloping ceiling."]
      - ["An economist would say you're foolish not to build.", "Perhaps so, but the marsh stays with the birds. Money isn't the only thing that counts."]
  - person: "A blunt freelance translator who craves new experiences and answers to nobody."
    turns:
      - ["Would you explore a strange city alone at night, or join the guided coach tour?", "Alone at night. I want surprises, and I don't want a flag to follow."]
      - ["What did you collect as a child?", "Bottle tops. I had three hundred in a biscuit tin."]
      - ["All the rest of us are going on the coach, you know.", "Have a good time on it. I'm still going off on my own."]
      - ["What would make you move house?", "Knowing every corner of the place. Once nothing surprises me, I pack."]
  - person: "A gentle night porter who cherishes old customs and looks after those close to him."
    turns:
      - ["How do you like to spend the longest night of the year?", "Lighting the lamps and telling the old stories to my nieces, as they were told to me."]
      - ["Would you sell your grandmother's loom, trade it for a holiday, or restore it for the family?", "I'd restore it for the family. It should go on to the next pair of hands."]
      - ["I thought you'd agreed that selling was best.", "No, I said I'd restore it, and that hasn't changed."]
      - ["What was your childhood nickname?", "Sparrow, because I was always pinching crumbs."]
