# SPDX-License-Identifier: GPL-3.0-or-later
"""A learner who knows nothing, and gets through any exercise by asking for hints."""

import re

from driver import has_state

PIT = re.compile(r"\b[a-h][1-4]\b")
STEPS = "next", "last", "go_on", "anyway", "show", "hint"
PLAIN_WAYS = "sow_on", "eat", "anticlockwise"
LABELS = {
    "en": {
        "answer": "Answer:",
        "anticlockwise": "Anticlockwise",
        "eat": "Eat",
        "sow_on": "Sow On",
        "check": "Check",
        "end": "You finished",
        "go_on": "Continue",
        "hint": "Hint",
        "next": "Next Lesson",
        "last": "Play the Computer",
        "show": "Show Me",
        "anyway": "Play Anyway",
    },
    "rw": {
        "answer": "Igisubizo:",
        "anticlockwise": "Binyuranye n'isaha",
        "eat": "Rya",
        "sow_on": "Komeza utere",
        "check": "Genzura",
        "end": "Urangije isomo",
        "go_on": "Komeza",
        "hint": "Inama",
        "next": "Isomo rikurikira",
        "last": "Kina na mudasobwa",
        "show": "Nyereka",
        "anyway": "Kina n'ubundi",
    },
}


class Pupil:
    def __init__(self, app, language="en"):
        self.app = app
        self.labels = LABELS[language]
        self.retries = 0
        self.buttons = {}
        self._pits = {}
        self._bar = None
        self._way = None
        self._marked = []

    def _find_buttons(self):
        """Walking the whole window is slow, so within a lesson only the bar is looked at again."""
        nodes = self.app.find_all(role="button", within=self._bar)
        self.buttons = {node.name.partition(",")[0]: node for node in nodes}
        if self._bar is None and "a1" in self.buttons:
            self._pits = {name: node for name, node in self.buttons.items() if PIT.match(name)}
            in_bar = [self.buttons.get(self.labels[name]) for name in ("hint", "show", "go_on")]
            # Up through the box and its page to the stack, which also holds a move's choices.
            self._bar = next((button.parent.parent.parent for button in in_bar if button), None)
        self.buttons |= self._pits

    def _look(self):
        """Waits until something can be done, and says what."""

        def next_step():
            self._find_buttons()
            for step in *STEPS, self._way, *PLAIN_WAYS:
                button = self.buttons.get(self.labels.get(step, step))
                if button and has_state(button, "sensitive"):
                    return step
            return None

        return self.app.wait(next_step, "the exercise to go on")

    def _press(self, name):
        self.app.press(self.buttons[self.labels.get(name, name)])

    def _ask_for_the_answer(self):
        self.app.wait(lambda: True)
        self.app.announcements.clear()
        while True:
            self.app.key("Shift_L", "h")  # Without Shift, it could count as a doubled key.
            hint = self.app.wait_announcement()
            if hint.startswith(self.labels["answer"]):
                # Other sentences give the reason, and name the highlighted pits.
                answer = " ".join(re.findall(self.labels["answer"] + "[^.]*", hint))
                self._way = next(iter(re.findall("“(.*?)”", answer)), None)
                return answer

    def _answer(self, wrongly):
        answer = self._ask_for_the_answer()
        numbers = [name for name in self.buttons if name.isdigit()]
        marking = self.labels["check"] in self.buttons
        if numbers:
            right = re.search(r"\d+", answer)[0]
            names = [next(name for name in numbers if (name != right) == wrongly)]
        else:
            names = PIT.findall(answer)
            if not marking:
                names = names[:1]
            elif wrongly and len(names) > 1:
                self._marked = names[1:]
                names = [*self._marked, "check"]
            else:
                names = [*(name for name in names if name not in self._marked), "check"]
                self._marked = []
        for name in names:
            self._press(name)
        self.app.wait_announcement()
        self.retries += wrongly and bool(numbers or self._marked)

    def finish_exercise(self, wrongly=False):
        """Stops at its praise. With `wrongly`, first gives a wrong number or set of pits."""
        while (step := self._look()) != "go_on":
            if step == "hint":
                self._answer(wrongly)
            else:
                self._use(step)
            wrongly = False

    def _use(self, step):
        self.app.wait(lambda: True)
        self.app.announcements.clear()
        self._press(step)
        if step == "show":
            # Watching is never instant, so skip to the end.
            self.app.wait(lambda: self.app.announcements or self.app.key("e"), "the move")
        elif self.app.wait_announcement().startswith(self.labels["end"]) or step == "next":
            self._pits, self._bar = {}, None

    def finish_lesson(self, wrongly=False):
        """Returns whether another lesson follows."""
        while (step := self._look()) not in {"next", "last"}:
            self.finish_exercise(wrongly)
            self._use("go_on")
        return step == "next"

    def go_on(self):
        self._use(self._look())
