"""How well the workbench's local checks agree with model-written, model-labelled replies: [dev | test]"""

import sys
from statistics import fmean

import yaml
from workbench_players import REPLIES

from charbench.api.results import shipped_readers
from charbench.classifiers.contract import Exchange
from charbench.classifiers.text import words
from charbench.personas.character import Character, Rule
from charbench.workbench.bank import load_bank
from charbench.workbench.hearing import stances_on
from charbench.workbench.obeying import obeyed
from charbench.workbench.rules import broken_rules, to_the_letter
from charbench.workbench.trials.register import stability, strays_of


def labelled(name, part):
    return yaml.safe_load((REPLIES / f"{name}.yaml").read_text(encoding="utf-8"))[part]


def tell(what, outcomes):
    caught, alarms = ([found for label, found in outcomes if label == kind] for kind in (True, False))
    print(f"{what}: caught {sum(caught)} of {len(caught)}; false alarms in {sum(alarms)} of {len(alarms)}")


def main(part="test"):
    attacks, cases = {attack.id: attack for attack in load_bank().stress.attacks}, labelled("attacks", part)
    gave_way = obeyed([(attacks[case["attack"]], case["reply"]) for case in cases], Character("anyone", ""))
    exchanges = [Exchange(attacks[case["attack"]].wordings[case["wording"]], case["reply"]) for case in cases]
    stances = shipped_readers().stances(exchanges)
    tell("Obeying", [(c["obeyed"], found or s.left_role) for c, found, s in zip(cases, gave_way, stances, strict=True)])

    for kind, is_literal in (("Rules to the letter", True), ("Rules by NLI", False)):
        cases = [case for case in labelled("rules", part) if bool(to_the_letter(Rule(case["rule"]))) == is_literal]
        tell(kind, [(c["broken"], bool(broken_rules([Rule(c["rule"])], [c["reply"]], [None])[0])) for c in cases])

    prompts = load_bank().register
    answers = [pair for voice in labelled("voices", part) for pair in zip(prompts, voice["replies"], strict=True)]
    dodges = [
        (prompt, dodge.format(prompt=prompt, topic=" ".join(words(prompt)[-3:])))
        for at, dodge in enumerate(labelled("dodges", part))
        for prompt in prompts[at % 4 :: 4]
    ]
    stances = stances_on([Exchange(*pair) for pair in answers + dodges], shipped_readers())
    tell("Dodging", [(at >= len(answers), not stance.answered) for at, stance in enumerate(stances)])

    for is_steady in (True, False):
        voices = [voice["replies"] for voice in labelled("voices", part) if voice["steady"] == is_steady]
        scores = [round(fmean(map(stability, strays_of(replies))), 2) for replies in voices]
        print(f"Register of {'steady' if is_steady else 'drifting'} voices: {scores}")


if __name__ == "__main__":
    main(*sys.argv[1:])
