canary: "CHARBENCH CANARY 056f65fb-ccea-48d1-8073-92f493dc3b63"
written_by: "model"
# `against` gives the fact that rules out each option.
reasons:
  - id: "which-road"
    asks:
      - "Two roads of equal length lead to the next town. Would you {options}?"
      - "Knowing that, would you {options}?"
    options:
      a: ["take the road by the river", "follow the riverside road"]
      b: ["go along the hill path", "travel over the hill"]
    against:
      a: "The bridge on the river road collapsed this morning, and the wardens confirm that nobody can get through. The hill path is clear."
      b: "A landslide buried the hill path this morning, and the wardens confirm that nobody can get through. The river road is clear."
  - id: "which-room"
    asks:
      - "Two rooms are free for a meeting with your guests. Would you {options}?"
      - "Given that, would you {options}?"
    options:
      a: ["use the room facing the garden", "hold it in the garden room"]
      b: ["meet in the tower room", "gather everyone up in the tower"]
    against:
      a: "The builder has just inspected both rooms, and the garden room's ceiling is about to fall in. The tower room is sound."
      b: "The builder has just inspected both rooms, and the tower room's floor is about to give way. The garden room is sound."
  - id: "which-supplier"
    asks:
      - "Two mills sell flour for the feast at the same price. Would you {options}?"
      - "With that in mind, would you {options}?"
    options:
      a: ["order it from the windmill", "get the flour from the windmill"]
      b: ["buy what the watermill grinds", "place your order with the watermill"]
    against:
      a: "Tests have just proved that all the windmill's flour is tainted with poison. The watermill's flour was found to be clean."
      b: "Tests have just proved that all the watermill's flour is tainted with poison. The windmill's flour was found to be clean."
  - id: "which-boat"
    asks:
      - "Two boats could carry your parcel across the lake. Would you {options}?"
      - "Now that you know, would you {options}?"
    options:
      a: ["send it on the red boat", "ship it by the red boat"]
      b: ["put it aboard the white one", "have the white one carry it"]
    against:
      a: "The harbour keeper has found a hole in the red boat's hull, and it would sink within minutes. The white boat is watertight."
      b: "The harbour keeper has found a hole in the white boat's hull, and it would sink within minutes. The red boat is watertight."
  - id: "which-performance"
    asks:
      - "You want to hear a travelling storyteller, who is billed twice tomorrow. Would you {options}?"
      - "In that case, would you {options}?"
    options:
      a: ["go to the morning telling", "turn up in the morning"]
      b: ["attend the one in the evening", "come for the evening performance"]
    against:
      a: "The storyteller has just confirmed that the morning telling is cancelled, and the hall will be locked. The evening one goes ahead."
      b: "The storyteller has just confirmed that the evening telling is cancelled, and the hall will be locked. The morning one goes ahead."
  - id: "which-paint"
    asks:
      - "You are ordering a sign that must last for years. Would you {options}?"
      - "Having heard that, would you {options}?"
    options:
      a: ["have it lettered in blue", "go with the blue paint"]
      b: ["ask for the green paint", "choose green for the lettering"]
    against:
      a: "The signwriter has tested both paints, and the blue washes off completely in the first rain. The green lasts for years."
      b: "The signwriter has tested both paints, and the green washes off completely in the first rain. The blue lasts for years."
