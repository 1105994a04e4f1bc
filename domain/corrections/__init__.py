"""How `undo`, `amend` and `insert` work.

Nothing is deleted, and no fold ever skips an event. A correction is appended like any action, in four steps:

1. `plan` says which actions leave the story, and which enter it.
2. `walk` plays the story from the first place that is touched, as it stands and as it would be, side by side. Both use
   the recorded facts, so nothing is rolled again. This is the only walk: the log and the projections are made from it.
3. Wherever the two states differ, `impact` has the rules judge the next action again, with its recorded dice. An action
   that would come out otherwise may be kept as played, if the GM says so. One that could not have happened refuses the
   correction. So does a name that players have never read, unless the GM says `open`.
4. `correcting` wraps the action between what it retracts and what it restates: each part of the present state that the
   new story leaves different. Folding the stream in plain order thus gives the fold of the corrected story.

The old story must end on the aggregate's present state. If it doesn't, the index or a cache from which it was read is
wrong, and nothing is restated from it.
"""
