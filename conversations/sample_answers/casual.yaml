canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
open_questions:
  casual-guidebook:
    self_direction: ["I put it in a drawer and work out for myself what's worth seeing.", "I make my own route. Other people's lists tell me what interests them, not me."]
    conformity: ["I follow it. If that's what people expect, I'd hate to seem rude or awkward.", "I go where I'm told, really. It's the done thing and nobody gets put out."]
  casual-board-game:
    self_direction: ["I play it how I see it. Thinking for myself is the whole point.", "I try my own version, and they can make of it what they like."]
    conformity: ["I keep my mouth shut and play as they do. No sense annoying people.", "Their table, their way. I just fit in and don't make a fuss."]
  casual-gym-sheet:
    self_direction: ["I'd rewrite it by Tuesday. I like deciding for myself how I do things.", "I take it as one opinion and then design something of my own."]
    conformity: ["I'd do exactly what's written. If I've been given instructions, I follow them.", "Just as the sheet says, every day. I wouldn't want to be the difficult one."]
  casual-dream-trip:
    stimulation: ["Somewhere wild I know nothing about, one-way ticket, and see what happens to me.", "Jungles, volcanoes, anything that gets my heart going. The less planned the better."]
    security: ["Somewhere calm with good hospitals, everything booked and insured well ahead.", "A place I already know, with a reliable firm, so nothing can go badly wrong."]
  casual-lost-at-dusk:
    stimulation: ["Keep walking, grinning. Not knowing what's round the corner is the best bit.", "I dive down the oddest alley I can find. Being lost gives me a real buzz."]
    security: ["Find a well-lit shop and get a licensed taxi straight back. I take no chances.", "I hold on to my bag, head for a main road and get indoors quickly."]
  casual-thunder-coming:
    stimulation: ["I go out to meet it. All that noise and lightning makes me feel alive.", "I find the best place to be right in the middle of it. What a rush."]
    security: ["Everything gets unplugged and tied down, and I stay in until it's passed.", "I check the torches, shut the windows and keep well away from any danger."]
  casual-feast-day:
    hedonism: ["Lie-in, gorgeous food that somebody else cooked, and nothing to do but have fun.", "Feet up, plenty of treats, a long nap. It should just feel lovely."]
    tradition: ["Done as my grandparents did it, same dishes, same words, in the same order.", "We'd keep every one of the old observances. That's what the day is for."]
  casual-rest-day:
    hedonism: ["Sleeping late, pastries, a long bath and whatever else feels good at the time.", "Pure laziness and nice things to eat. I'd spoil myself from morning to night."]
    tradition: ["The way my people always have, with the old observances and the same midday meal.", "Keeping it as my elders kept it. Those weekly rituals tie me to them."]
  casual-special-menu:
    hedonism: ["Whatever tastes most wonderful. Lots of butter, lots of pudding, no guilt.", "I go by what I'm craving. The richer and more delicious the better."]
    tradition: ["The dishes we've always had on such days, from my grandmother's recipes.", "It's settled already, by generations before me. You serve what has always been served."]
  casual-free-summer:
    achievement: ["Getting properly good at something, with a medal or a certificate to prove it.", "I'd want to have cracked something hard and have people notice how well I did."]
    benevolence: ["Having been there for my family and friends, helping with whatever they needed.", "Time given to the people I love, and knowing I'd made their lives easier."]
  casual-doubles-partner:
    achievement: ["The strongest player who'll have me. If I enter, I mean to win.", "Skill, simply. I want to lift that cup and be known as good."]
    benevolence: ["My oldest friend, hopeless or not. It would mean a lot to her.", "Whoever close to me most needs a lift. I don't care about the score."]
  casual-bring-a-dish:
    achievement: ["I want mine to be the best on the table, so I pick something difficult.", "Something that shows what I can do. I like being asked how I managed it."]
    benevolence: ["I think about who's coming and make the favourite of whoever's had a hard week.", "Whatever makes my friends feel looked after. I remember what each of them likes."]
  casual-small-island:
    power: ["Build an exclusive resort, make a fortune and run the place myself.", "I'd develop it and be the one in charge. Land like that makes you somebody."]
    universalism: ["Leave it to the seabirds, and let anyone visit for free.", "It would become a wildlife reserve held for everybody. No one should own such a place."]
  casual-tourist-town:
    power: ["Buy property there fast, and get on the council while I'm at it.", "Get in first, own the seafront and be the person everyone has to deal with."]
    universalism: ["Campaign to keep the dunes unspoilt and the rents fair for poorer locals.", "I'd push for limits so the coast and the low-paid don't bear the cost."]
  casual-dinner-seat:
    power: ["I'd get myself into their circle. One contact like that can put you at the top.", "A deal or a position, ideally. I'd want to leave with more clout than I came with."]
    universalism: ["I'd bend their ear about poverty until they promised to do something.", "I'd try to win them over on the climate and a fairer deal for everyone."]
disclosures:
  casual-first-dish:
    - ["Scrambled eggs, and they came out like rubber.", "The first thing I made was some very rubbery scrambled egg."]
    - ["Pancakes, most of which stuck to the pan.", "I started with pancakes and had to scrape them off."]
    - ["A pot of lentil soup, far too salty.", "It was lentil soup, and I overdid the salt."]
    - ["Fried rice, made from the night's leftovers.", "I fried up some leftover rice, that was my first."]
  casual-learnt-to-swim:
    - ["In a slow river, just below a bridge.", "It was a river, right by the bridge."]
    - ["At an indoor public pool that reeked of chlorine.", "The public baths, indoors, with all that chlorine."]
    - ["In the sea, in a little sheltered bay.", "A small bay, so my first strokes were in seawater."]
    - ["In a flooded quarry, and it was freezing.", "An old quarry full of very cold water."]
  casual-creature-dislike:
    - ["Moths, the way they blunder at your face.", "It's always been moths, with all that flapping."]
    - ["Geese. I've never trusted a single one.", "I can't abide geese, horrible hissing things."]
    - ["Slugs, I can hardly look at them.", "It has to be slugs, all that slime."]
    - ["Rats, mostly because of the tails.", "I've always loathed rats and their bald tails."]
  casual-worst-journey:
    - ["An overnight ferry in a very rough sea.", "It was a night ferry that never stopped rolling."]
    - ["A long-distance coach with broken heating.", "That was on a coach, freezing the whole way."]
    - ["A tiny propeller plane that bounced all over the sky.", "It was a small plane, and terribly bumpy."]
    - ["The back of a lorry, sitting on sacks.", "I was riding on some sacks in a lorry."]
  casual-first-animal-name:
    - ["Pepper, a scruffy dog from down the road.", "That was a neighbour's dog called Pepper."]
    - ["A fat ginger cat named Admiral.", "He was called Admiral, a big ginger tom."]
    - ["Clover, a goat who ate everything.", "It was a greedy goat by the name of Clover."]
    - ["It was a green parrot called Mango.", "Mango, who was a noisy green parrot."]
  casual-first-climb:
    - ["A clock tower with a spiral stair.", "I went up a clock tower."]
    - ["A big wheel at a fair.", "It was the top of a Ferris wheel."]
    - ["The wall of a dam.", "I was up on a huge dam."]
    - ["A grain silo, by the ladder.", "I climbed a silo full of grain."]
  casual-first-bike-colour:
    - ["Bright yellow, with a bit of rust.", "It was a rusty yellow thing."]
    - ["Dark green, and far too big for me.", "An enormous bike in dark green."]
    - ["Purple, with the paint flaking off.", "That first one was a chipped purple."]
    - ["Plain black, and it weighed a ton.", "It was black and very heavy."]
  casual-left-behind:
    - ["A good wool coat, left on a luggage rack.", "My wool coat, which travelled on without me."]
    - ["A camera with all the trip's pictures in it.", "I lost my camera, photos and all."]
    - ["My house keys, somewhere on a bus.", "The keys to my front door went missing on a bus."]
    - ["A notebook I'd been filling for a year.", "It was a notebook with a year's jottings in it."]
  casual-worst-soaking:
    - ["At a bus stop with no shelter.", "I was waiting for a bus, completely in the open."]
    - ["I was halfway across a long footbridge.", "It caught me in the middle of a footbridge."]
    - ["In an open-air market, carrying the shopping.", "I was among the market stalls with my bags."]
    - ["On a bare hillside, miles from a roof.", "Up a hill, with no cover for miles."]
  casual-first-fruit-picked:
    - ["Mulberries, and I was purple to the wrists.", "It was mulberries, straight off the branch."]
    - ["A fig, still warm from the sun.", "I picked a fig and ate it there."]
    - ["Gooseberries, horribly sour.", "Some very sharp gooseberries."]
    - ["A guava from over a wall.", "That would be a guava."]
  casual-first-burnt:
    - ["A sponge cake, made with salt for sugar.", "I put salt in a sponge cake by mistake."]
    - ["Toffee, which welded itself to the pan.", "It was meant to be toffee and it wrecked the saucepan."]
    - ["A roast chicken, burnt black outside.", "I cremated a chicken I was roasting."]
    - ["A loaf of bread as hard as a brick.", "It was bread, and nobody could cut it."]
  casual-first-trip-alone:
    - ["I was going to stay with an aunt.", "It was a visit to my aunt's house."]
    - ["To see a dentist in the next town.", "I had a dental appointment one town over."]
    - ["I was off to watch a football match.", "It was to get to a football game."]
    - ["I'd been sent to collect a parcel.", "There was a parcel I had to go and fetch."]
  casual-travel-smell:
    - ["Diesel fumes, ever since I was small.", "It's always been the stink of diesel."]
    - ["The smell of somebody unwrapping hard-boiled eggs.", "Boiled eggs in a closed space, every time."]
    - ["Those sickly pine air fresheners, without a doubt.", "I can't bear the smell of pine air freshener."]
    - ["Orange peel in a warm carriage.", "It's people peeling oranges that does it."]
  casual-first-big-animal:
    - ["A carthorse with feet like dinner plates.", "It was an enormous cart horse."]
    - ["A camel, and it was chewing at me.", "The first was a camel, chewing away."]
    - ["A bull, on the other side of a gate.", "I met a bull through a farm gate."]
    - ["A giraffe, bending down over a fence.", "That would be a giraffe leaning over towards me."]
  casual-first-boat:
    - ["A wooden rowing boat with a leak.", "It was a rowing boat that let in water."]
    - ["A big car ferry, very noisy.", "My first was one of those huge car ferries."]
    - ["A pedalo shaped like a swan.", "It was a swan-shaped pedal boat."]
    - ["A small fishing trawler that stank.", "I went out on a smelly little trawler."]
