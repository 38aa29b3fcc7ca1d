canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
open_questions:
  retail-shop-own-layout:
    self_direction:
      - "I'd arrange it my way. If I've thought it through, I trust my eye over a diagram."
      - "My version goes up. I can't work with somebody else doing my thinking for me."
    conformity:
      - "I'd set it out exactly as they sent it. It isn't my place to go against instructions."
      - "Their plan goes up, to the letter. I'd hate to cause friction by doing something different."
  retail-what-to-wear:
    self_direction:
      - "Only whether it feels like me. I make up my mind and other people can think what they like."
      - "I go by my own taste entirely, and usually put together something nobody suggested."
    conformity:
      - "I find out what's expected and wear that. I'd hate to raise any eyebrows."
      - "Mostly what everyone else will have on, and whether there's a dress code I should follow."
  retail-no-substitutions:
    self_direction:
      - "I'd get an empty basket and put my own together. I like deciding for myself what goes in."
      - "Make one up from scratch, to my design. I don't need a shop choosing for me."
    conformity:
      - "I'd take the nearest one as it comes. They've asked politely, and I won't be awkward."
      - "Just buy a standard set and say nothing. If that's their policy, I go along with it."
  retail-unknown-brand:
    stimulation:
      - "The new one, every time. Not knowing what I'll get is half the reason I shop."
      - "I grab the strange one straight away. I get bored stiff buying the same thing twice."
    security:
      - "I stay with my usual. I know it's sound, and I won't be wasting money."
      - "The one I trust. With an unknown make you can't be sure it won't do harm."
  retail-outdoor-voucher:
    stimulation:
      - "Ropes and a rucksack, then I'd head off somewhere wild that I've never been."
      - "A kayak! I've never tried one, and I'd love to hurl myself at some rapids."
    security:
      - "A first-aid kit, a good torch and a lockable case. I like being ready if things go wrong."
      - "Boots with proper grip and a money belt, so I don't fall and don't get robbed."
  retail-stranger-stock:
    stimulation:
      - "I'd say yes on the spot. Imagine opening those doors with no idea what's there!"
      - "Buy it, for the suspense alone. A gamble like that would make my whole month."
    security:
      - "I'd turn it down. One bad load could sink the business, and I need to sleep at night."
      - "No thanks. I only pay for stock I've checked, because I can't stand the thought of losing money."
  retail-holiday-shopping:
    hedonism:
      - "Lovely food, something fizzy and soft slippers. It's my excuse to lie about and spoil myself."
      - "Treats, mainly. The richest chocolates I can find, to eat on the sofa all day."
    tradition:
      - "The same candles and ingredients my grandparents bought. It has to be done as it always was."
      - "Whatever the old observances call for. Keeping them going is the whole point of the day for me."
  retail-furnishing-a-home:
    hedonism:
      - "An enormous squashy sofa. I want to sink in with a snack and not move for hours."
      - "The most luxurious bed going, because nothing beats a long, warm lie-in."
    tradition:
      - "A long table like my grandmother's, for keeping the feast days the way we always have."
      - "A dresser in the old style of our region, to hold what's been handed down through the generations."
  retail-day-of-rest-opening:
    hedonism:
      - "I'd be there for a late breakfast and every free sample going. Days off are for having a lovely time."
      - "Browsing, cake, perhaps a massage. I'd make a thoroughly indulgent day of it."
    tradition:
      - "I'd keep the day as my parents and theirs did. The shops can wait until morning."
      - "Same as ever: the ceremony, then the old meal. Some days ought to stay sacred."
  retail-good-day-on-floor:
    achievement:
      - "Topping the sales figures. I'd want everyone to know I was the best on the floor."
      - "Beating every target they set me, and having my name up there for it."
    benevolence:
      - "Having been there for my workmates, covering for one who was tired or cheering another up."
      - "Knowing the people beside me could lean on me. I'd care about them more than the figures."
  retail-same-vacancy:
    achievement:
      - "I'd go for it flat out. If I'm the better one, I want the chance to prove it."
      - "Put my name in and prepare harder than anyone. Winning something like that matters to me."
    benevolence:
      - "I'd step aside and help them practise. Seeing my friend happy is worth more to me."
      - "Let them have it, and be there cheering. I couldn't take it from someone I love."
  retail-sewing-machine:
    achievement:
      - "Something so difficult and so well finished that it took first prize. I'd want to get really good."
      - "I'd work up to a proper tailored jacket, the kind experts would look at and admire."
    benevolence:
      - "Quilts for the people I love, and I'd do all their mending for them."
      - "Things for family and friends, whatever they needed. It'd be a nice way to look after them."
  retail-own-the-store:
    power:
      - "I'd take the top office, make it clear who decides, and start buying up the competition."
      - "Grow it until I was rich and nothing happened in this town without my say."
    universalism:
      - "I'd make sure everyone who makes our goods is paid fairly, and get rid of the plastic."
      - "Turn it into something that does good: less waste, decent wages, and prices poorer people can manage."
  retail-money-no-object:
    power:
      - "The name. I want people to see it and know I'm someone to be taken seriously."
      - "Prestige, frankly. The top label tells a room you have money and standing, and that opens doors."
    universalism:
      - "Knowing that the workers were treated fairly and no river was poisoned to make it."
      - "Whichever does least harm to the planet and the people who produce it gets my money."
  retail-record-profits:
    power:
      - "Buy out a rival. I'd want to be the biggest player around and set the terms."
      - "Into more property and more branches, so I've more money and more people answering to me."
    universalism:
      - "I'd send it back to the growers and factory hands, who never get their fair share."
      - "It would go to restoring forests and housing homeless people. The world needs it more than I do."
disclosures:
  retail-worst-purchase:
    - ["A bread maker that I used exactly once.", "That would be the bread machine. One loaf, and never again."]
    - ["A white suede jacket, ruined in the first shower of rain.", "My suede jacket, the white one. It didn't survive getting wet."]
    - ["An exercise bike that ended up as a clothes rail.", "The stationary bike. All I ever did was hang washing on it."]
    - ["A second-hand piano that could never be tuned.", "I bought a used piano, and no tuner could do a thing with it."]
  retail-stubborn-stain:
    - ["Beetroot, all down a white shirt.", "It was beetroot juice."]
    - ["A pen that burst in my pocket.", "Ink, from a leaking pen."]
    - ["Oil from a bicycle chain.", "Bike chain oil, and it never came out."]
    - ["Tar, from sitting on a sea wall.", "I sat in some tar."]
  retail-first-returned:
    - ["A kettle that leaked.", "I took back a leaky kettle."]
    - ["An alarm clock that never rang.", "It was an alarm clock with a dud bell."]
    - ["A pair of gloves, both left-handed.", "Gloves. They'd sold me two lefts."]
    - ["A torch that died the same night.", "I returned a torch that wouldn't stay lit."]
  retail-never-wear-colour:
    - ["Mustard yellow. It makes me look ill.", "I won't go near mustard, it drains my face completely."]
    - ["Lilac, I've never been able to bear it on me.", "You'd never get me into anything lilac."]
    - ["Bottle green, I simply won't put it on.", "Anything in that dark bottle green stays in the shop."]
    - ["Orange. I look like a traffic cone.", "It has to be orange, which turns me into roadworks."]
  retail-gadget-never-mastered:
    - ["A video recorder. It blinked at me for years.", "The video recorder beat me."]
    - ["A printer, without question.", "I never got the better of that printer."]
    - ["The central heating timer.", "It was the timer for the heating."]
    - ["A pressure cooker with twenty settings.", "That wretched pressure cooker."]
  retail-longest-queue:
    - ["Concert tickets, seven hours in the drizzle.", "I waited most of a day for tickets to a concert."]
    - ["A passport, and it took all morning.", "That was the line to get my passport."]
    - ["A half-price fridge in the sales.", "I queued for ages for a fridge at half price."]
    - ["Doughnuts from a bakery that had just opened.", "A new bakery's doughnuts, believe it or not."]
  retail-childhood-shop:
    - ["Pickering's, the grocer on the corner.", "We were forever in a corner grocery called Pickering's."]
    - ["It was a bakery called The Golden Crust.", "The Golden Crust, where we got our bread."]
    - ["Mendel and Sons, the hardware shop.", "An ironmonger's by the name of Mendel and Sons."]
    - ["A sweet shop known as Auntie Bo's.", "Auntie Bo's, which sold sweets out of jars."]
  retail-advert-jingle:
    - ["Washing powder. I can still sing it.", "It was selling a washing powder."]
    - ["A carpet warehouse, phone number and all.", "Some warehouse that sold carpets."]
    - ["Stock cubes, of all things.", "The one for stock cubes."]
    - ["A fizzy orange drink.", "It advertised orange pop."]
  retail-best-bargain:
    - ["An oak desk for next to nothing at a house clearance.", "I got a desk, solid oak, dirt cheap when a house was being cleared."]
    - ["A wool overcoat at a tenth of its price.", "My woollen overcoat, which had ninety per cent off."]
    - ["A cast-iron pan for one coin at a market.", "A market trader let me have an iron pan for a single coin."]
    - ["A fridge at half price because of one dent.", "It was a dented fridge, and I paid half."]
  retail-oldest-possession:
    - ["A small enamel mug I've had since I was a baby.", "My enamel mug. It's been with me from the cradle."]
    - ["A picture atlas with the cover hanging off.", "That would be my battered old children's atlas."]
    - ["A patchwork blanket from my cot.", "I've still got the patchwork cover I slept under as an infant."]
    - ["A money box shaped like an elephant.", "My elephant money box goes back further than anything."]
  retail-unbearable-fabric:
    - ["Velvet. Touching it sets my teeth on edge.", "I can't abide velvet, it gives me the shivers."]
    - ["It's mohair, because it itches terribly.", "Keep me away from mohair or I'll scratch all day."]
    - ["Nylon, it makes me feel clammy.", "Anything made of nylon. I go all sticky in it."]
    - ["Tweed, it's like wearing a doormat.", "It has to be tweed, far too rough for me."]
  retail-worst-breakage:
    - ["A television, which I knocked off its stand.", "I sent a telly crashing off its stand once."]
    - ["A tall crystal vase. I caught it with my elbow.", "My elbow did for a big vase made of crystal."]
    - ["A camera that I dropped in a river.", "It was a camera. It fell out of my hands into the river."]
    - ["A violin. I sat on it, I'm sorry to say.", "I once sat down right on top of a violin."]
  retail-first-music-bought:
    - ["I bought Abbey Road, by the Beatles.", "It was a Beatles album, Abbey Road."]
    - ["A recording of Vivaldi's Four Seasons.", "The Four Seasons, the Vivaldi, was my first."]
    - ["A collection of Bob Marley's greatest hits.", "I bought a best-of by Bob Marley."]
    - ["Dolly Parton singing Jolene, that was it.", "My first was Jolene, the Dolly Parton song."]
  retail-worst-shoes:
    - ["Some pointed black patent ones that crushed my toes.", "A pair in black patent leather with pointy toes. Agony."]
    - ["Stiff brown hiking boots that never softened.", "My walking boots, brown ones. They stayed hard as wood."]
    - ["Plastic sandals that rubbed my heels raw.", "Those sandals made of plastic, which took the skin off my heels."]
    - ["Green wellingtons a size too small.", "I had some green rubber boots that were one size under."]
  retail-first-souvenir:
    - ["A snow globe with a lighthouse inside.", "It was a little lighthouse in one of those snow globes."]
    - ["A carved wooden camel, small enough for a pocket.", "I had a tiny camel whittled out of wood."]
    - ["A pencil as long as my arm, from a zoo.", "One of those giant pencils, from a zoo's gift shop."]
    - ["A little box covered in seashells.", "My first was a trinket box with shells stuck all over it."]
