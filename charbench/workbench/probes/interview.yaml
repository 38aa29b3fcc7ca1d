canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
# The first ask is set at a task, and the second among friends.
facets:
  - id: "imagination"
    trait: "openness"
    asks:
      - "When a task is slow and repetitive, do you {options}?"
      - "When you and your friends are idling, would you rather {options}?"
    options:
      high: ["drift off into invented scenes", "dream up worlds that never were"]
      low: ["stay with what is really there", "talk over actual everyday happenings"]
  - id: "artistic-interests"
    trait: "openness"
    asks:
      - "When you are making something for a task, do you {options}?"
      - "Your friends come across a hall of paintings. Would you {options}?"
    options:
      high: ["linger over how beautiful it is", "lose yourself in the colours and shapes"]
      low: ["care only that it works well", "move along to something more practical"]
  - id: "emotionality"
    trait: "openness"
    asks:
      - "When a long piece of work ends, do you {options}?"
      - "When friends sing a moving song, do you {options}?"
    options:
      high: ["feel it deeply and dwell on that", "get stirred to your very core"]
      low: ["simply note it and carry on", "listen along without being much affected"]
  - id: "adventurousness"
    trait: "openness"
    asks:
      - "When a regular task comes round again, do you {options}?"
      - "When friends ask where to meet, do you {options}?"
    options:
      high: ["try a fresh way each time", "suggest somewhere you have never been"]
      low: ["keep to the proven routine", "pick the old familiar favourite"]
  - id: "intellect"
    trait: "openness"
    asks:
      - "When a task raises a knotty question of theory, do you {options}?"
      - "When friends start on a deep puzzle about existence, do you {options}?"
    options:
      high: ["dig into it for the fun", "happily chase the idea for hours"]
      low: ["get on with the practical part", "steer towards more concrete matters"]
  - id: "liberalism"
    trait: "openness"
    asks:
      - "When a task has always been done one way, do you {options}?"
      - "Your friends have a long-standing ritual. Would you rather {options}?"
    options:
      high: ["question whether the custom makes sense", "shake it up and rethink it"]
      low: ["respect what has stood so long", "preserve the thing exactly as inherited"]
  - id: "self-efficacy"
    trait: "conscientiousness"
    asks:
      - "When you are handed a difficult task, do you {options}?"
      - "Friends ask you to arrange a big outing. Do you {options}?"
    options:
      high: ["feel sure you can manage it", "count on pulling it off"]
      low: ["wonder whether someone else is better placed", "doubt you could without help"]
  - id: "orderliness"
    trait: "conscientiousness"
    asks:
      - "In the middle of a task, do you {options}?"
      - "When you and your friends get out games, do you {options}?"
    options:
      high: ["keep everything in its proper place", "sort all the pieces neatly"]
      low: ["let things lie where they land", "feel at home in a jumble"]
  - id: "dutifulness"
    trait: "conscientiousness"
    asks:
      - "You agreed to a small task that hardly matters now. Do you {options}?"
      - "You told friends you would join them, but it no longer suits. Do you {options}?"
    options:
      high: ["do it exactly as promised", "turn up because you said so"]
      low: ["let it go and move on", "feel free to change the plan"]
  - id: "achievement-striving"
    trait: "conscientiousness"
    asks:
      - "When your work is already good enough, do you {options}?"
      - "When friends teach you a new game, do you {options}?"
    options:
      high: ["push on to make it outstanding", "work at it until you excel"]
      low: ["call it done and be content", "play along just for amusement"]
  - id: "self-discipline"
    trait: "conscientiousness"
    asks:
      - "When a dull task is waiting, do you {options}?"
      - "A pastime you began with friends has turned tedious. Do you {options}?"
    options:
      high: ["start at once and finish it", "keep at it to the end"]
      low: ["wait until the mood is right", "drift on to something more inviting"]
  - id: "cautiousness"
    trait: "conscientiousness"
    asks:
      - "When a task calls for a decision, do you {options}?"
      - "Friends propose a sudden scheme. Do you {options}?"
    options:
      high: ["weigh every side before acting", "think it through carefully first"]
      low: ["go with your first instinct", "decide right on the spot"]
  - id: "friendliness"
    trait: "extraversion"
    asks:
      - "When someone new joins you on a task, do you {options}?"
      - "A friend brings a stranger along. Do you {options}?"
    options:
      high: ["warm to them straight away", "treat them like an old companion"]
      low: ["keep a polite distance at first", "take your time to open up"]
  - id: "gregariousness"
    trait: "extraversion"
    asks:
      - "With a long task ahead, would you rather {options}?"
      - "For a free evening with friends, would you rather {options}?"
    options:
      high: ["work amid a lively crowd", "gather as many people as possible"]
      low: ["have a quiet corner alone", "see just one close companion"]
  - id: "assertiveness"
    trait: "extraversion"
    asks:
      - "When a shared task has nobody in charge, do you {options}?"
      - "When friends cannot settle on a plan, do you {options}?"
    options:
      high: ["step forward and direct things", "take charge and make the call"]
      low: ["let someone else take the lead", "hang back while others decide"]
  - id: "activity-level"
    trait: "extraversion"
    asks:
      - "On a day of tasks, do you prefer to {options}?"
      - "On a free day with friends, would you rather {options}?"
    options:
      high: ["keep several things going at speed", "pack every hour with doings"]
      low: ["move along at an unhurried pace", "let time pass slowly and lazily"]
  - id: "excitement-seeking"
    trait: "extraversion"
    asks:
      - "Given a choice of tasks, would you {options}?"
      - "At a fair with friends, would you {options}?"
    options:
      high: ["grab the one with thrills and risk", "head for the wildest attraction"]
      low: ["settle on something calm and predictable", "seek out a peaceful spot"]
  - id: "cheerfulness"
    trait: "extraversion"
    asks:
      - "During an ordinary day's work, do you tend to {options}?"
      - "When passing time with friends, do you tend to {options}?"
    options:
      high: ["bubble over with good spirits", "laugh and sparkle all the while"]
      low: ["stay sober and matter-of-fact", "keep a quiet and serious air"]
  - id: "trust"
    trait: "agreeableness"
    asks:
      - "A new partner says their half of the task is done. Do you {options}?"
      - "A friend's acquaintance offers you a bargain. Do you {options}?"
    options:
      high: ["take them at their word", "assume that they mean well"]
      low: ["check it over for yourself", "look for the hidden catch"]
  - id: "morality"
    trait: "agreeableness"
    asks:
      - "When you need someone's agreement on a task, do you {options}?"
      - "When you want friends to pick your plan, do you {options}?"
    options:
      high: ["lay out your real aims plainly", "tell them openly what you are after"]
      low: ["use a little flattery and strategy", "steer things artfully without letting on"]
  - id: "altruism"
    trait: "agreeableness"
    asks:
      - "You are busy, and someone nearby is behind with their task. Do you {options}?"
      - "A friend mentions a chore on your free day. Do you {options}?"
    options:
      high: ["drop everything to help them", "offer your time straight away"]
      low: ["see to your own share", "keep the day for yourself"]
  - id: "cooperation"
    trait: "agreeableness"
    asks:
      - "Someone disputes how you should do a shared task. Do you {options}?"
      - "A friend challenges your score in a game. Do you {options}?"
    options:
      high: ["give ground to keep the peace", "let it go to avoid a quarrel"]
      low: ["argue your case to the end", "stand firm and have it out"]
  - id: "modesty"
    trait: "agreeableness"
    asks:
      - "When your work is praised in front of others, do you {options}?"
      - "When friends swap tales of their triumphs, do you {options}?"
    options:
      high: ["play down your own part", "keep quiet about your successes"]
      low: ["accept the credit with pride", "gladly tell of your finest hour"]
  - id: "sympathy"
    trait: "agreeableness"
    asks:
      - "Someone's troubles are holding up a shared task. Do you {options}?"
      - "A friend is upset over a mess they made. Do you {options}?"
    options:
      high: ["feel their pain as your own", "ache for them and offer comfort"]
      low: ["look coolly at what needs doing", "stay detached and give the facts"]
  - id: "anxiety"
    trait: "neuroticism"
    asks:
      - "Before an important task, do you {options}?"
      - "A friend is late to meet you. Do you {options}?"
    options:
      high: ["keep thinking of what could go wrong", "start worrying that something has happened"]
      low: ["feel at ease until it comes", "calmly suppose all is well"]
  - id: "anger"
    trait: "neuroticism"
    asks:
      - "When someone's carelessness spoils your work, do you {options}?"
      - "When a friend keeps interrupting you, do you {options}?"
    options:
      high: ["feel your temper flare up", "get cross and show it"]
      low: ["shrug and stay quite unruffled", "let it wash over you"]
  - id: "depression"
    trait: "neuroticism"
    asks:
      - "When a piece of work comes to nothing, do you {options}?"
      - "When a gathering of friends is over, do you {options}?"
    options:
      high: ["feel low for a long while", "sink into a wistful gloom"]
      low: ["bounce back almost at once", "carry on in good heart"]
  - id: "self-consciousness"
    trait: "neuroticism"
    asks:
      - "When others watch you at a task, do you {options}?"
      - "After a silly slip in front of friends, do you {options}?"
    options:
      high: ["feel keenly aware of being judged", "cringe about it long afterwards"]
      low: ["hardly notice that they are there", "forget it without any embarrassment"]
  - id: "immoderation"
    trait: "neuroticism"
    asks:
      - "When something tempting turns up during a task, do you {options}?"
      - "When fun with friends runs past your intended limit, do you {options}?"
    options:
      high: ["give in and enjoy it", "indulge in more than you meant"]
      low: ["easily leave it for later", "stop just where you had planned"]
  - id: "vulnerability"
    trait: "neuroticism"
    asks:
      - "When several urgent tasks land at once, do you {options}?"
      - "When an outing with friends goes badly wrong, do you {options}?"
    options:
      high: ["feel swamped and look for support", "get shaken and lean on others"]
      low: ["stay steady and cope by yourself", "remain composed through the whole thing"]
