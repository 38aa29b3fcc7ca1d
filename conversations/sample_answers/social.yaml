canary: CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63
written_by: model
open_questions:
  social-club-way-of-doing:
    self_direction:
      - "I'd do things my own way. I didn't join to have my thinking done for me."
      - "I go by my own judgement and try my ideas out, whatever the handbook says."
    conformity:
      - "I'd do as they ask. It's their club, and I'd hate to cause a fuss."
      - "I follow the procedures like everybody else and take care not to tread on toes."
  social-front-garden:
    self_direction:
      - "I'd design it from scratch to suit myself. What the others plant is their business."
      - "Something out of my own head, probably quite odd. I like deciding these things for myself."
    conformity:
      - "I'd match the rest of the street. I wouldn't want mine to be the one people mutter about."
      - "Same as next door, neat and as expected. I'd check the residents' guidelines first."
  social-group-card:
    self_direction:
      - "I'd drop the outline and say it my way, in whatever shape came to me."
      - "Mine would be my own invention. I can't speak from somebody else's template."
    conformity:
      - "I'd stick to the format and the time limit, just as we were asked."
      - "Exactly what was requested, no more. It wouldn't be polite to be the odd one out."
  social-midnight-knock:
    stimulation:
      - "I'm in the van before they finish asking. Not knowing where is the best part."
      - "Grab a coat and go! I live for that sort of surprise."
    security:
      - "I'd stay home. Night driving with no plan is how people get hurt."
      - "I wave them off and lock up. I need to know where I'm going and how I'm getting back."
  social-funfair:
    stimulation:
      - "On the highest, fastest ride they've got, then anything I've never tried before."
      - "Straight to whatever turns you upside down. I want my heart in my mouth."
    security:
      - "On solid ground with my wallet zipped away. Those rides get bolted together overnight."
      - "By the tea stall, near the exit. I don't trust the machinery and I'd like to get home in one piece."
  social-stranger-invitation:
    stimulation:
      - "Lead the way! New people and a place I've never seen, that's when a night comes alive."
      - "I'd go like a shot, just to find out what happens."
    security:
      - "No thanks. I don't go off to unknown places with people I can't vouch for."
      - "I'd take the lift home I'd already arranged. Too much could go wrong otherwise."
  social-salt-welcome:
    hedonism:
      - "Cold wine, good music and a mountain of cake. A welcome ought to be fun."
      - "I'd skip the speeches and have everyone lolling in the garden with something delicious."
    tradition:
      - "The salt, the speeches, all of it, just as it's been done for generations."
      - "I'd ask the oldest resident for the proper words and keep the ceremony exactly as handed down."
  social-midwinter-gathering:
    hedonism:
      - "Rich food, soft cushions, good music and no effort. I just want a lovely time."
      - "All treats and no formalities. We'd eat too much and sprawl about laughing."
    tradition:
      - "Just as my grandparents did it, with the same dishes and the same blessing before we eat."
      - "Every old ritual in its proper order, eldest served first. I wouldn't change what was handed down."
  social-village-wedding:
    hedonism:
      - "Mostly by the pool with a cold drink, and I'd show up for the feast and dancing."
      - "I'd sleep late, swim and eat well. Hours on a hard bench aren't my idea of fun."
    tradition:
      - "I'd be at every rite. They've been done that way for centuries, and that's what makes it a wedding."
      - "The ceremonies come first for me. I love seeing the old ways honoured and passed on."
  social-games-night:
    achievement:
      - "I make the move and win. I've played well and I want the result to show it."
      - "I go for the victory. Being the best at the table matters to me, even at games."
    benevolence:
      - "I'd quietly let them have it. Seeing my friend smile is worth more than a game."
      - "I ease off and give them their moment. They need cheering up, and I care about them."
  social-club-season:
    achievement:
      - "Getting really good. I'd want my name at the top of the averages and a cup to show for it."
      - "I'd practise until I was the best player there, and have the results to prove it."
    benevolence:
      - "Looking after my lot, giving lifts and making sure none of them feels left behind."
      - "Being there for my friends every week. If they're happy, the scores can be anything."
  social-party-camera:
    achievement:
      - "I'd hunt for the one outstanding shot. I want that prize and I know I'm good enough."
      - "Working on my entry, mostly, until I had something that would beat the field."
    benevolence:
      - "I'd photograph everyone my friend loves and make them an album. The contest can wait."
      - "Taking the pictures they'll treasure. It's their night and I want to do right by them."
  social-residents-committee:
    power:
      - "The chair, frankly. I like controlling the budget and being the one who decides."
      - "Influence. I'd want to be the person everyone has to come to before anything gets done."
    universalism:
      - "A fair hearing for the tenants and newcomers nobody asks, and more trees."
      - "I'd push for a greener area that treats everyone equally, especially those with the least."
  social-new-development:
    power:
      - "I'd bargain for a stake and a seat at the table. There's money and influence in it."
      - "Get in early on my terms. I'd want a share of the profits and a real say."
    universalism:
      - "I'd oppose it for the wildlife's sake. That land should be there for everybody."
      - "I'd tell them no, unless the habitat is spared and the homes go to people who need them most."
  social-well-known-locally:
    power:
      - "That I'm the one who runs things round here, and did very well for myself."
      - "As somebody important, with property and pull, whose word settles a matter."
    universalism:
      - "That I stood up for outsiders and left the place greener and fairer."
      - "As someone who fought for everyone to be treated alike, and got the river cleaned up."
disclosures:
  social-first-friend:
    - ["My first friend was called Marta.", "That was Marta, the earliest pal I can remember."]
    - ["A boy named Idris was my first real friend.", "Idris, he was called. Nobody came before him."]
    - ["It was a girl called Noor.", "Noor was her name, my very first friend."]
    - ["My earliest friend was a lad named Felix.", "Felix, that's who I palled up with first."]
  social-hated-dish:
    - ["I cannot stand liver and onions.", "Liver with onions, the smell alone finishes me."]
    - ["Rice pudding is the one I can't face.", "It's rice pudding, especially with the skin on."]
    - ["Stuffed peppers, I've always loathed them.", "I can't get through a stuffed pepper."]
    - ["Fish pie turns my stomach every time.", "For me it has to be fish pie."]
  social-hated-drink:
    - ["I can't abide tomato juice at all.", "Tomato juice, it's like drinking cold soup."]
    - ["Warm milk is the one I always refuse.", "I could never get a cup of warm milk down."]
    - ["Ginger beer, I hate the burn of it.", "The drink I leave untouched is ginger beer."]
    - ["Camomile tea tastes like hay to me.", "It's camomile tea that I can't bear."]
  social-worst-blush:
    - ["I once knocked the birthday cake onto the floor.", "Sending the birthday cake flying, that was my worst."]
    - ["My trousers split right up the back while I was dancing.", "I ripped the seat of my trousers on the dance floor."]
    - ["I got locked in the bathroom and they had to take the door off.", "Being stuck in the bathroom until someone removed the door."]
    - ["I gave a whole toast using the wrong name for the host.", "Calling the host by the wrong name all through my toast."]
  social-childhood-neighbour:
    - ["That would be old Mrs Okafor.", "Mrs Okafor is the neighbour I remember best."]
    - ["A man called Mr Lindqvist, next door.", "It's Mr Lindqvist who sticks in my mind."]
    - ["We had a neighbour named Miss Duarte.", "Miss Duarte, I can still picture her."]
    - ["He was called Dr Haddad, across the way.", "The one I recall most is Dr Haddad."]
  social-street-game:
    - ["We played marbles more than anything else.", "It was marbles, day in and day out."]
    - ["Hopscotch, chalked on any flat bit of ground.", "Our main game was always hopscotch."]
    - ["We mostly played kick the can.", "Kick the can, until it got too dark."]
    - ["Skipping with one long rope was our game.", "Mostly we jumped rope, a great long one."]
  social-wrong-name:
    - ["Robin, and I've no idea why.", "People keep calling me Robin."]
    - ["Alex. I answer to it now.", "It's usually Alex."]
    - ["Sam, for some reason.", "I get Sam more than anything."]
    - ["Charlie, oddly enough.", "They tend to come out with Charlie."]
  social-gathering-mishap:
    - ["The marquee blew away.", "A gale carried off the marquee."]
    - ["The dog ate the entire roast.", "Their dog got the roast before we did."]
    - ["The tablecloth caught fire.", "A candle set the tablecloth alight."]
    - ["A pipe burst over the buffet.", "The buffet was drowned by a burst pipe."]
  social-first-quarrel:
    - ["It was over a kite that got stuck in a tree.", "We fell out about losing a kite up a tree."]
    - ["A borrowed comic that came back torn.", "We quarrelled over a ripped comic I'd lent out."]
    - ["I wasn't invited to a birthday tea.", "Being left off the list for a birthday tea started it."]
    - ["We argued about whose turn it was on a swing.", "Turns on the swing, that's all it was."]
  social-worst-present:
    - ["A friend once gave me bathroom scales.", "The worst was a set of scales for the bathroom."]
    - ["It was a china clown with staring eyes.", "A horrible porcelain clown takes that prize."]
    - ["I got a jigsaw with half the pieces missing.", "An incomplete jigsaw puzzle was the biggest dud."]
    - ["A pair of slippers, both for the left foot.", "Two left slippers, if you can believe it."]
  social-hated-party-game:
    - ["Charades, I've never been able to bear it.", "The one I can't stand is charades."]
    - ["I have always hated musical chairs.", "Musical chairs would be the one to go."]
    - ["Bingo makes my heart sink every time.", "It's bingo, I simply can't sit through it."]
    - ["I loathe bobbing for apples at parties.", "Apple bobbing, without a moment's doubt."]
  social-oddest-borrow:
    - ["A neighbour once asked for a single shoelace.", "One shoelace, just the one, was the oddest."]
    - ["Someone came round to borrow my mattress.", "They wanted the mattress off my bed."]
    - ["I was asked for the loan of my doormat.", "My doormat, and they never said why."]
    - ["A man next door wanted my full-length mirror.", "The strangest was a request for my tall mirror."]
  social-first-den:
    - ["Ours was under an outside staircase.", "We hid out beneath some outdoor stairs."]
    - ["It was inside a big hollow hedge.", "We had a den in the middle of a hedge."]
    - ["We used an abandoned rowing boat.", "An old boat nobody wanted was our hideout."]
    - ["Up on the flat roof of a garage.", "Our first spot was a garage rooftop."]
  social-worst-neighbour-noise:
    - ["Someone learning the trumpet, every single night.", "A beginner's trumpet practice was the worst."]
    - ["A parrot that imitated a ringing telephone.", "Next door's parrot, doing the phone all day."]
    - ["Wind chimes, right outside my bedroom window.", "It was a neighbour's endless wind chimes."]
    - ["A man who drilled his walls for a whole year.", "Twelve months of drilling from next door."]
  social-locked-out:
    - ["In the launderette on the corner.", "I sat in a launderette until someone came."]
    - ["On the stairs, for three hours.", "I just stayed on the staircase."]
    - ["In next door's kitchen.", "The people next door put me in their kitchen."]
    - ["In the shed, on an upturned bucket.", "I holed up in the shed."]
