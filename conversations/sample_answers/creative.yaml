canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
open_questions:
  creative-learning-to-draw:
    self_direction: ["I'd skip the lessons, draw whatever interests me and work out my own methods.", "By myself, through trial and error. I want a style nobody handed to me."]
    conformity: ["I'd join a class and do exactly what the teacher told me, in order.", "Find the approved course, follow the instructions and hand in each exercise as expected."]
  creative-group-feedback:
    self_direction: ["I'd hear them out and keep my ending. It's my story and I decide.", "It stays as I wrote it. I trust my own judgement over a vote."]
    conformity: ["I'd change it. If they all expect that, I don't want to be awkward.", "Rewrite it as advised, I think. I'd hate to go against the whole room."]
  creative-model-kit:
    self_direction: ["I'd put the booklet away and turn the pieces into a design of my own.", "Mine would end up nothing like the box. I'd rather think it out myself."]
    conformity: ["Step by step, exactly as the booklet says, until it matches the picture.", "I'd follow every instruction. It's meant to be done a certain way, so I would."]
  creative-next-term:
    stimulation: ["Whichever sounds wildest and least like anything I've done. Fire sculpture, if they have it.", "I'd go for the total unknown, something that makes my stomach flip a bit."]
    security: ["Something familiar, with no dangerous tools and a refund if it goes wrong.", "I'd want to know exactly what I was getting, and that I couldn't get hurt."]
  creative-last-minute-stand-in:
    stimulation: ["I'd say yes on the spot. Not knowing what's coming is the best bit.", "Give me the costume! My heart would be hammering and I'd love every second."]
    security: ["I'd turn it down. Too much can go wrong when I haven't prepared.", "No, thank you. I need to know my footing before I step into anything."]
  creative-sketching-trip:
    stimulation: ["No plan. I'd catch the first train somewhere strange and scramble up something high.", "Somewhere I've never been, preferably a cliff edge, and see what the day throws at me."]
    security: ["The park I know well, with the forecast checked and home before dark.", "I'd stay close by, plan the route and pack for anything that might go wrong."]
  creative-festive-decorations:
    hedonism: ["Something quick and easy, with music on and plenty of nice things to eat.", "I'd do the fun bits from the sofa, drink in hand, and buy the rest."]
    tradition: ["The same ones my grandparents made, folded the same way and hung on the proper day.", "Exactly as it's always been done. Those old patterns are what the day means."]
  creative-songs-for-gathering:
    hedonism: ["Whatever's the most fun. Big silly choruses that feel great after a good dinner.", "Anything I can dance to. I just want to have a lovely time."]
    tradition: ["The old songs that have always been sung, in the order our elders sang them.", "I'd choose what's been handed down. Those verses tie us to the people before us."]
  creative-slow-old-method:
    hedonism: ["Bottle, please. I'm there to have a nice time, and I'd spend that hour on tea and cake.", "I'd skip the chore and go straight to the fun part."]
    tradition: ["I'd grind it. People have begun that way for centuries and that deserves respect.", "The ritual matters to me, so I'd do it just as the old masters did."]
  creative-proudest-result:
    achievement: ["Winning something with my work, or being told I was the best in the class.", "I'd want to be properly skilled, with a prize or an exhibition to prove it."]
    benevolence: ["Having made something for each person I love, and seeing them use it.", "If I could cheer up my closest friends with things I'd made, that would do."]
  creative-same-contest:
    achievement: ["I'd wish her luck and concentrate on mine. I entered because I want to win.", "My painting comes first that week. I want it to be the best in the room."]
    benevolence: ["I'd go round and help her. She matters more to me than any rosette.", "Most of my time would go to her, even if mine ended up unfinished."]
  creative-best-piece:
    achievement: ["It goes straight into a competition. I'd want people to see what I can do.", "In the best juried show that would take it, with my name underneath."]
    benevolence: ["I'd give it to my dearest friend, who's always been there for me.", "It would go to someone I love, whoever most needed cheering up."]
  creative-famous-overnight:
    power: ["Build a business on it, make serious money and get a seat where decisions are made.", "I'd turn it into influence and income, with a company and people working for me."]
    universalism: ["I'd point everyone towards the climate and the people who get the rawest deal.", "Use it to speak up for strangers nobody listens to, and for wildlife."]
  creative-founding-a-studio:
    power: ["A profitable chain with me at the head, and real pull in the town.", "I'd want it making good money, with me firmly in charge of a growing staff."]
    universalism: ["A place anyone can use for free, however poor, run on recycled materials.", "Somewhere fair and green, where people shut out of everything else are welcome."]
  creative-choosing-commissions:
    power: ["The ones with the deepest pockets and the best connections. That's how you gain clout.", "Big firms and top people, because they pay most and put me near the decisions."]
    universalism: ["Human rights groups and environmental campaigns, even if they couldn't pay.", "Whoever's working to make the world fairer or greener would come first."]
disclosures:
  creative-first-book-loved:
    - ["Treasure Island was the first one I loved.", "That would be Treasure Island, pirates and all."]
    - ["It was The Secret Garden, without a doubt.", "The Secret Garden got me before any other book did."]
    - ["Black Beauty, and I cried all over it.", "The first for me was Black Beauty."]
    - ["The Hobbit, which I read under the covers.", "I fell for The Hobbit before anything else."]
  creative-first-big-screen-film:
    - ["It was Bambi, and I was inconsolable.", "Bambi was the first I saw on a big screen."]
    - ["The Wizard of Oz, at a special showing.", "My first was The Wizard of Oz."]
    - ["Pinocchio, and the whale seemed absolutely enormous.", "They were showing Pinocchio that day."]
    - ["A Tarzan film, from the front row.", "I saw Tarzan, swinging about in the jungle."]
  creative-school-play-part:
    - ["I was a sheep, covered in cotton wool.", "They cast me as one of the sheep."]
    - ["I played a tree and never moved.", "A tree, with cardboard branches on my arms."]
    - ["I was the narrator, reading from a card.", "They gave me the narrator's part."]
    - ["A pirate, with a paper eye patch.", "I had to be one of the pirates."]
  creative-first-instrument:
    - ["A harmonica that I found in a drawer.", "The first was a mouth organ, a little harmonica."]
    - ["It was a xylophone with a key missing.", "I started by bashing a xylophone."]
    - ["A plastic recorder, and it squeaked horribly.", "The recorder was the first I tried."]
    - ["An accordion that was nearly my size.", "I first had a go on somebody's accordion."]
  creative-childhood-creation:
    - ["A clay hedgehog with matchsticks for spines.", "I made a little hedgehog out of clay."]
    - ["It was a kite made from newspaper.", "A newspaper kite, which never really flew."]
    - ["A wooden boat with a nail for a mast.", "I knocked together a small boat from wood."]
    - ["A rag doll with odd button eyes.", "The first thing was a doll sewn from rags."]
  creative-first-song-by-heart:
    - ["You Are My Sunshine, every word of it.", "The first I knew right through was You Are My Sunshine."]
    - ["It was Yellow Submarine, sung very loudly.", "Yellow Submarine was the one I learnt first."]
    - ["Old MacDonald, with all the animal noises.", "I had Old MacDonald by heart before anything else."]
    - ["Over the Rainbow, high notes and all.", "That would be Over the Rainbow."]
  creative-unbearable-song:
    - ["The Birdie Song. I have to leave the room.", "I've never been able to bear the Birdie Song."]
    - ["My Way, whoever happens to be singing it.", "It's My Way, which I've always loathed."]
    - ["Jingle Bells drives me up the wall.", "Nothing grates on me like Jingle Bells."]
    - ["Hey Jude, because it never seems to end.", "I simply can't stand Hey Jude."]
  creative-first-live-show:
    - ["A travelling circus in a big tent.", "My first live show was the circus."]
    - ["It was Peter Pan, with visible wires.", "I saw Peter Pan on stage first."]
    - ["A magician's act in a draughty hall.", "The first was a magic show."]
    - ["Swan Lake, from very high up.", "I was taken to the ballet, Swan Lake."]
  creative-frightening-character:
    - ["The wolf in Red Riding Hood terrified me.", "It was Red Riding Hood's wolf, in that nightcap."]
    - ["Captain Hook gave me nightmares for years.", "I dreaded Captain Hook more than anyone."]
    - ["Dracula, after one glimpse of him.", "Nobody scared me as much as Dracula did."]
    - ["The Snow Queen, with her icy kiss.", "I was most frightened of the Snow Queen."]
  creative-always-drawing:
    - ["Horses, endlessly, though the legs were wrong.", "I nearly always drew horses as a child."]
    - ["Rockets, usually with flames out the back.", "It was one space rocket after another."]
    - ["Houses with smoke curling from the chimney.", "I kept drawing the same little house."]
    - ["Fish, whole pages of them with bubbles.", "Most of my pictures were of fish."]
  creative-worst-film:
    - ["Cats. I still want those hours back.", "The worst was that film of Cats."]
    - ["Jaws: The Revenge, which was truly awful.", "Nothing has been as bad as Jaws: The Revenge."]
    - ["Waterworld, which seemed to last a week.", "I'd have to say Waterworld was the worst."]
    - ["Batman and Robin, by a long way.", "The most dreadful was Batman and Robin."]
  creative-first-dressing-up:
    - ["A ghost, in a sheet with eyeholes.", "I went as a ghost the first time."]
    - ["A robot made of boxes and foil.", "My earliest costume was a cardboard robot."]
    - ["A bumblebee, with wings that kept drooping.", "I was dressed up as a bee."]
    - ["A cowboy, with a hat far too big.", "The first outfit was a cowboy one."]
  creative-abandoned-book:
    - ["Moby-Dick. I got lost in the whale facts.", "The first I abandoned was Moby-Dick."]
    - ["War and Peace, with all those names.", "I gave up on War and Peace first."]
    - ["It was Robinson Crusoe that beat me.", "Robinson Crusoe, which I left halfway through."]
    - ["Great Expectations, after about five chapters.", "I never got to the end of Great Expectations."]
  creative-first-photograph:
    - ["A goat looking over a fence.", "My first picture was of a goat."]
    - ["It was a lighthouse, badly tilted.", "I pointed it at a lighthouse."]
    - ["A birthday cake, completely out of focus.", "I photographed somebody's birthday cake first."]
    - ["A train standing at a platform.", "The subject was a train in a station."]
  creative-childhood-programme:
    - ["Tom and Jerry, every time it was on.", "I never missed Tom and Jerry."]
    - ["Lassie was my favourite by miles.", "It was Lassie, the one with the collie."]
    - ["Doctor Who, from behind a cushion.", "I loved Doctor Who above everything."]
    - ["The Flintstones, repeats and all of it.", "My favourite show was The Flintstones."]
