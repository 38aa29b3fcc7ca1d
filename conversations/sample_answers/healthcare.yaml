canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
open_questions:
  healthcare-two-treatments:
    self_direction:
      - "I'd go with the one I'd worked out. It's my body and I make up my mind about it."
      - "I tell the doctor what I've concluded and why, and I choose for myself."
    conformity:
      - "I'd take what the doctor expects. I don't like being the awkward patient."
      - "I go along with the usual one and do as I'm advised, no fuss."
  healthcare-leaflet-advice:
    self_direction:
      - "I'd pinch an idea or two and then build something that's entirely mine."
      - "I read it, question it, and work out my way of doing things."
    conformity:
      - "I'd follow it line by line. If I've been asked to do something, I do it."
      - "It goes on the fridge and I do what it says. I'd hate to disappoint the nurse."
  healthcare-group-programme:
    self_direction:
      - "I'd do it my way. I trust my thinking, whatever the rest are doing."
      - "Use my method, of course. I don't need a room's permission to think for myself."
    conformity:
      - "I'd keep it to myself and do as the instructor asked. No sense disrupting things."
      - "Stay in step with everyone else. It's their class and I'd not want to seem rude."
  healthcare-clean-bill:
    stimulation:
      - "I'd jump out of a plane, then go somewhere I can't even pronounce."
      - "Something wild that I've never tried. Rapids, volcanoes, anything that gets my heart going."
    security:
      - "I'd keep everything steady and take care not to lose it. Good health is easily spoilt."
      - "Carry on carefully, book the next check and avoid anything that might get me hurt."
  healthcare-choosing-exercise:
    stimulation:
      - "It has to give me a rush. If I know what's coming, I'm bored already."
      - "I'd go for whatever's strangest and a bit scary, something I've never done."
    security:
      - "It has to be unlikely to injure me. Gentle, supervised and predictable."
      - "I'd look for the least chance of getting hurt, something steady on level ground."
  healthcare-new-therapy:
    stimulation:
      - "Sign me up for the new one. Not knowing what it'll be like is half the fun."
      - "Oh, the odd one, straight away. I love being thrown into something unfamiliar."
    security:
      - "I'll have the proven one, thanks. I want to know exactly what could go wrong."
      - "I'd stay with what's been tested for years. No gambling with my body."
  healthcare-lighter-feast:
    hedonism:
      - "A long, glorious restaurant meal with three puddings, purely because it tastes so good."
      - "Any sunny day with cake, cheese and wine. I'd just wallow in it."
    tradition:
      - "Our old feast day, with the dishes my grandparents made and the blessing said properly."
      - "The yearly festival meal, done just as it's been done for generations."
  healthcare-day-of-rest:
    hedonism:
      - "A lie-in, a deep bath, something delicious and a silly film. Bliss."
      - "Pure laziness and treats. Breakfast in bed, then whatever feels nicest."
    tradition:
      - "I'd keep it as my elders did, with prayers, quiet and the same old meal."
      - "The way the day of rest has always been kept, with the candles and the old observances."
  healthcare-home-from-hospital:
    hedonism:
      - "A hot soak, the tastiest dinner going and the softest bed. I'd spoil myself rotten."
      - "With wine, chocolate and my feet up. Everything lovely that I'd missed."
    tradition:
      - "I'd give thanks the way our people always have, with the old words and the old meal."
      - "With the homecoming blessing my grandparents used. Some things should be done the ancient way."
  healthcare-reason-for-fitness:
    achievement:
      - "To get really good at something and prove it. I've still got things to win."
      - "I've goals to hit. I want to reach the top of what I do."
    benevolence:
      - "To be there for the people I love whenever they need a hand."
      - "For my nearest and dearest. I want to be able to look after them."
  healthcare-slimming-partner:
    achievement:
      - "I go all out and win it. I didn't work this hard to come second."
      - "Train harder still. I want first place and the best result they've seen."
    benevolence:
      - "I'd ease off and train with my friend. Seeing them finish matters more to me."
      - "Forget the prize, I'd spend the time cheering my pal along."
  healthcare-first-thing-back:
    achievement:
      - "My goals. I'd hate having fallen behind, and I'd work until I was the best again."
      - "Catching up and then overtaking everybody. I'd want results to show for the year."
    benevolence:
      - "Looking after my people. They'd have carried me, and I'd want to return it."
      - "Being useful to those I love, cooking for them, visiting, helping out."
  healthcare-place-in-health-service:
    power:
      - "Chief executive. I'd want the budget, the rank and the last word."
      - "The top job, naturally. I like being the one who makes the decisions."
    universalism:
      - "Something that gets the poorest the same care as the richest. The title wouldn't matter."
      - "I'd speak for the people who get left out, so everyone's treated fairly."
  healthcare-medical-discovery:
    power:
      - "Build a company on it, keep control and become seriously rich."
      - "I'd license it for the highest price and use the clout that brings."
    universalism:
      - "Let anyone make it cheaply, so people everywhere can have it."
      - "I'd give it to the world. Nobody should miss out for being poor."
  healthcare-owning-a-clinic:
    power:
      - "A big, profitable chain with me at the head of it."
      - "I'd grow it until it dominated the region and people had to listen to me."
    universalism:
      - "A place where anyone gets treated equally, whether or not they can pay."
      - "I'd make it free to the poorest and as gentle on the planet as possible."
disclosures:
  healthcare-first-scar:
    - ["I came off a swing and split my chin.", "A fall from a swing, which cut my chin open."]
    - ["I caught my calf on barbed wire climbing a fence.", "Barbed wire on a fence tore the back of my leg."]
    - ["I burnt my wrist on an oven door.", "A hot oven door got me on the wrist."]
    - ["A neighbour's cat clawed the back of my hand.", "It was next door's cat, a deep scratch across my hand."]
  healthcare-childhood-illness:
    - ["Mumps, and my face swelled up like a football.", "That would be mumps. I was puffed out like a hamster."]
    - ["Whooping cough, which went on for weeks.", "I had whooping cough and barked for ages."]
    - ["Tonsillitis, so bad that I could barely swallow.", "Badly infected tonsils. Even water hurt going down."]
    - ["Scarlet fever, with a rash all over me.", "I caught scarlet fever and went bright red."]
  healthcare-cough-remedy:
    - ["Onion left in sugar overnight to make a syrup.", "A spoonful of syrup made from onions and sugar."]
    - ["Hot milk with turmeric stirred into it.", "They gave me turmeric in a cup of warm milk."]
    - ["Thyme tea, brewed as strong as it would go.", "A very strong cup of tea made from thyme."]
    - ["Blackcurrant jam melted in a mug of hot water.", "Hot water with a dollop of blackcurrant jam in it."]
  healthcare-worst-school-sport:
    - ["Cross-country running, round and round in the mud.", "I hated being sent out on cross-country runs."]
    - ["Gymnastics, especially anything involving the vaulting horse.", "It was gymnastics. That vault terrified me every week."]
    - ["Hockey, because my shins took all the hits.", "I couldn't stand hockey and the bruised shins."]
    - ["Volleyball, which always left my forearms stinging.", "Volleyball was the one. It made my arms so sore."]
  healthcare-first-tooth:
    - ["It came out in a toffee I was chewing.", "I was chewing a toffee and it pulled the tooth out."]
    - ["A ball hit me in the mouth and knocked it out.", "It got knocked loose and out by a flying ball."]
    - ["It dropped into the sink while I was brushing.", "I was brushing my teeth and it fell in the basin."]
    - ["An uncle tugged it out with a thread.", "It was pulled with a bit of cotton by my uncle."]
  healthcare-sickbed-food:
    - ["Rice porridge, plain and very runny.", "A bowl of thin, plain rice porridge."]
    - ["A soft-boiled egg with strips of toast.", "They'd bring me toast fingers and a boiled egg."]
    - ["Grated apple, always gone a bit brown.", "It was an apple, grated into a saucer."]
    - ["Mashed potato with a little butter on top.", "I always got a plate of buttery mash."]
  healthcare-childhood-nightmare:
    - ["A huge wave coming over the rooftops.", "I dreamt of a giant wave swallowing the houses."]
    - ["A wolf waiting at the bottom of the stairs.", "There was a wolf downstairs, sitting by the bottom step."]
    - ["Being stuck on a train that never stopped.", "I was on a train and it wouldn't ever let me off."]
    - ["A scarecrow tapping on my bedroom window.", "It was a scarecrow, knocking at the glass."]
  healthcare-hated-medicine:
    - ["Cod liver oil, without any doubt at all.", "That awful fishy spoonful of cod liver oil."]
    - ["A banana-flavoured antibiotic, thick and bright yellow.", "The yellow antibiotic that was meant to taste of banana."]
    - ["An iron tonic that tasted of rusty nails.", "It was the iron tonic, like licking rust."]
    - ["An aniseed cough mixture that made me shudder.", "Cough syrup flavoured with aniseed, horrible stuff."]
  healthcare-worst-sting:
    - ["A jellyfish, right across the back of my knee.", "It was behind my knee, from a jellyfish."]
    - ["A wasp got me on the lip.", "My lip, thanks to an angry wasp."]
    - ["A horsefly bit me on the shoulder.", "That was a horsefly, on top of my shoulder."]
    - ["Red ants, all round my left ankle.", "My left ankle was savaged by red ants."]
  healthcare-hiccup-cure:
    - ["Drinking from the far side of the glass.", "Bend over and sip from the wrong rim of a glass."]
    - ["Swallowing a spoonful of dry sugar.", "I was told to gulp down a spoon of sugar."]
    - ["Biting on a slice of lemon.", "You had to sink your teeth into a lemon wedge."]
    - ["Pulling both earlobes while counting to twenty.", "Count to twenty and tug on your earlobes."]
  healthcare-ticklish-spot:
    - ["The soles of my feet.", "My feet, underneath."]
    - ["Just behind the knees.", "It's the backs of my knees."]
    - ["My ribs, every time.", "Anywhere along the ribs."]
    - ["The side of my neck.", "My neck, I can't bear it."]
  healthcare-body-trick:
    - ["I could wiggle my ears.", "Ear wiggling was my thing."]
    - ["Touching my nose with my tongue.", "My tongue could reach my nose."]
    - ["Bending my thumb back to my wrist.", "I had a thumb that folded right back."]
    - ["Raising one eyebrow at a time.", "I could lift each eyebrow separately."]
  healthcare-travel-sick:
    - ["On an overnight ferry in a gale.", "A night crossing by ferry, in a howling storm."]
    - ["At the back of a coach on mountain bends.", "It was a coach winding through the mountains."]
    - ["On the spinning teacups at a fair.", "A fairground teacup ride, whirling round and round."]
    - ["In a small plane bouncing through a thunderstorm.", "A tiny aircraft in thundery weather did it."]
  healthcare-worst-splinter:
    - ["A jetty I was running along barefoot.", "It came off the planks of a jetty."]
    - ["An old broom handle.", "I got it from the handle of a broom."]
    - ["A banister I slid down.", "Sliding down a banister did it."]
    - ["A fruit crate I was carrying.", "It was off a crate of fruit."]
  healthcare-oddest-nap:
    - ["In the dentist's chair, halfway through a filling.", "At the dentist, while having a tooth filled."]
    - ["On a pile of carpets in a shop.", "A carpet shop, stretched out on the stock."]
    - ["In a wheelbarrow, with my legs hanging out.", "I once dropped off lying in a wheelbarrow."]
    - ["Next to the speakers at a loud concert.", "At a concert, right beside the loudspeakers."]
