# Every sentence of the page. Those about logic and files are in crates/ninefold/locales.

# assets/preview.js says these, before the game has loaded.
start-loading = Loading…
start-cut-short = The game could not be loaded: its start script is missing or cut short. Reload the page.
start-failed = The game could not be loaded. Check your connection and reload the page. It needs a browser with WebAssembly, from 2023 or later.

header-name = Ninefold
header-pause = Pause
header-resume = Resume
header-helped = Counts as helped
header-full-game = Open in Ninefold

level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-extreme = Extreme
level-unrated = Custom
level-daily = Daily { $level }
level-about-beginner = Plenty of easy digits
level-about-easy = A careful look is enough
level-about-medium = Notes begin to help
level-about-hard = Patterns among the notes
level-about-expert = Chains of reasoning
level-about-extreme = Long, branching chains

color-red = red
color-orange = orange
color-yellow = yellow
color-green = green
color-teal = teal
color-blue = blue
color-purple = purple
color-pink = pink
color-gray = gray

number-two = two
number-three = three
number-four = four
number-five = five
number-six = six
number-seven = seven
number-eight = eight
number-nine = nine
number-decimal = { $whole }.{ $tenths }

list-cell = row { $row }, column { $column }
list-next = { $list }, { $item }
list-next-clause = { $list }; { $item }
list-last = { $list } and { $item }
list-more-cells = { $cells }, and in { $more } more

# What a screen reader says of a cell. Each state adds to the label so far.
cell-board = Sudoku board
cell-label = Row { $row }, column { $column }, { $content }
cell-brief-label = { $content }, R{ $row } C{ $column }
cell-empty = empty
cell-hidden = hidden
cell-given = { $label }, given
cell-notes = { $label }, notes { $digits }
cell-center-notes = { $label }, center notes { $digits }
cell-repeated = { $label }, repeated
cell-wrong = { $label }, wrong
cell-marked = { $label }, marked
cell-colored = { $label }, colored { $color }

change-entered = Entered { $digit } in { $cell }.
change-emptied = Emptied { $cell }.
change-marks = Changed the marks in { $cell }.
change-cells = { $count ->
    [one] Changed { $count } cell.
   *[other] Changed { $count } cells.
}
change-entered-repeat = Entered { $digit } in { $cell }. It repeats.
change-noted = Added note { $digits } in { $cell }.
change-struck = Removed note { $digits } from { $cell }.
change-drawings = Changed a drawing, a bookmark or Auto.
change-given = The digit in { $cell } is a given.
change-nothing = Nothing changed in { $cell }.

mode-digits = Digits.
mode-corner = Corner notes.
mode-center = Center notes.
mode-colors = Colors.

keypad-name = Keypad
keypad-left = { $count } left
keypad-repeated = repeat

tool-undo = Undo
tool-redo = Redo
tool-erase = Erase
tool-notes = Notes
tool-hint = Hint
tool-more = More
tool-center = Center
tool-color = Color
tool-fill-notes = Fill notes
tool-clear-notes = Clear notes
tool-expert = Advanced
tool-blank = Blank
tool-clear-all = Clear all
tool-own = My digits
tool-switch = Switch
tool-insert = Shift on
tool-remove = Shift back

message-name = Messages
message-working = Working…
message-stop = Cancel
message-cells-named = { " " }({ $cells })

notice-not-saved = Storage has failed, so your moves are not saved yet. It is being tried again.
notice-not-read = Your saved data could not be read. Try again, or reload the page.
notice-export = Export
notice-newer-save = A save from a newer version was set aside. Exports include it.
notice-damaged-save = A damaged save was set aside. Exports include it.
notice-no-worker = The background worker failed, so there are no hints. New game uses built-in puzzles.
notice-needs-worker = That needs the background worker, which failed. Reloading the page may help.
notice-not-loaded = That part of the game could not be loaded. Check your connection, and try again.
notice-not-copied = The browser would not copy.
notice-update = A new version is ready.
notice-reload = Reload
notice-copied = Copied.
notice-blocked = This browser blocks storage, so your moves are not saved. Allow site data, or export.
notice-full = Storage is full, so your moves are not saved. Free some space, or export.
notice-lost = The connection to storage is lost, so your moves are not saved yet. Reload the page.
notice-newer = A newer version has taken over your saves. Reload the page to go on saving.
notice-not-kept = Your moves are not kept if you leave this page.

play-idle = { $count ->
    [one] { $count } cell to go.
   *[other] { $count } cells to go.
}
play-new = { $count ->
    [one] One cell to go. Fill each row, column and subgrid with 1 to 9.
   *[other] { $count } cells to go. Fill each row, column and subgrid with 1 to 9.
}
play-resumed = { $count ->
    [one] Welcome back: { $count } cell to go.
   *[other] Welcome back: { $count } cells to go.
}
play-select-first = Select a cell first.
play-nothing-to-undo = There is nothing to undo.
play-nothing-to-redo = There is nothing to redo.
play-nothing-to-restart = You are still at the start.
play-restart = Restart
play-restarted = A new attempt, which sets no record. Undo returns to the last.
play-paused = Paused. Press any cell to go on.
play-full-but-wrong = The grid is full, but a digit repeats. The checks will say where.
play-already-solved = This puzzle is already solved.
play-solved = Solved. Undo takes the digits back, but it still counts as helped.
play-corrected = { $count ->
    [one] Solved, and corrected { $count } wrong digit, in { $cells }. It counts as helped.
   *[other] Solved, and corrected { $count } wrong digits, in { $cells }. It counts as helped.
}
play-won = Solved in { $time }. Well done!
play-won-with-help = Solved in { $time }, with help. Well done!
play-won-replay = Solved in { $time }, at a later attempt. Well done!
play-won-by-solve = Solved, with the help of Solve.
play-another = Play another
play-won-partly = Solved in { $time }, from part of the way, so it sets no record. Well done!
play-costs-streak = After Solve, this daily puzzle cannot count for your streak, even if you undo.
play-keep-playing = Keep playing
play-solve-anyway = Solve anyway

check-rows = Check Rows
check-columns = Check Columns
check-subgrids = Check Subgrids
check-solve = Solve
check-rows-ok = Rows are ok.
check-columns-ok = Columns are ok.
check-subgrids-ok = Subgrids are ok.
check-rows-repeat = Rows are not ok: { $clashes }.
check-columns-repeat = Columns are not ok: { $clashes }.
check-subgrids-repeat = Subgrids are not ok: { $clashes }.
check-rows-unfinished = { $count ->
    [one] Rows are not ok yet: no repeats so far, but row { $numbers } has empty cells.
   *[other] Rows are not ok yet: no repeats so far, but rows { $numbers } have empty cells.
}
check-columns-unfinished = { $count ->
    [one] Columns are not ok yet: no repeats so far, but column { $numbers } has empty cells.
   *[other] Columns are not ok yet: no repeats so far, but columns { $numbers } have empty cells.
}
check-subgrids-unfinished = { $count ->
    [one] Subgrids are not ok yet: no repeats so far, but subgrid { $numbers } has empty cells.
   *[other] Subgrids are not ok yet: no repeats so far, but subgrids { $numbers } have empty cells.
}
check-row-clash = row { $number } has { $often } { $digit }s (columns { $places })
check-column-clash = column { $number } has { $often } { $digit }s (rows { $places })
check-subgrid-clash = subgrid { $number } has { $often } { $digit }s ({ $places })
check-place = row { $row } column { $column }

flaw-clash = This puzzle has a clash: { $clash }. Look at { $cells }.
flaw-no-solution = This puzzle has no solution: its digits cannot all be kept in a full grid.
flaw-several-solutions = Several solutions fit this puzzle, so it needs more givens.

link-no-puzzle = That link could not be opened: it holds no puzzle.
link-newer = That link could not be opened: a newer version of Ninefold made it.
link-length = { $count ->
    [one] That link could not be opened: its puzzle has { $count } cell, and not 81.
   *[other] That link could not be opened: its puzzle has { $count } cells, and not 81.
}
link-character = That link could not be opened: “{ $character }” is not a digit or a dot.
link-damaged = That link could not be opened: it is damaged, and may have been cut short.
link-offer = Your own game goes on. The link holds another position.
link-see = See the linked position
link-shown = This is the linked position. Your own game is in Saved games.

aloud-name = Reading the board
aloud-read-row = Read row
aloud-read-column = Read column
aloud-read-subgrid = Read subgrid
aloud-find-digit = Find a digit
aloud-cells-left = Cells left
aloud-next-empty = Next empty cell
aloud-next-subgrid = Next subgrid
aloud-next-repeat = Next repeat
aloud-next-marked = Next marked cell
aloud-go-to = Go to a cell
aloud-row = Row { $number }: { $cells }. Missing: { $missing }.
aloud-column = Column { $number }: { $cells }. Missing: { $missing }.
aloud-subgrid = Subgrid { $number }: { $cells }. Missing: { $missing }.
aloud-blanks = { $count ->
    [one] blank
   *[other] { $count } blanks
}
aloud-none = none
aloud-left = { $count ->
    [one] { $count } cell is left.
   *[other] { $count } cells are left.
}
aloud-nowhere = There is no { $digit } on the board.
aloud-everywhere = { $digit } is in { $cells }. No subgrid lacks it.
aloud-places = { $count ->
    [one] { $digit } is in { $cells }. Subgrid { $numbers } lacks it.
   *[other] { $digit } is in { $cells }. Subgrids { $numbers } lack it.
}
aloud-which-digit = Which digit? Press it.
aloud-which-row = Which row? Press its number.
aloud-which-column = Row { $row }. Which column?
aloud-here = You are at { $cell }.
aloud-no-empty = No cell is empty.
aloud-no-repeat = No digit repeats.
aloud-no-marked = No hint, check or filter marks a cell.

dialog-calendar = Calendar
dialog-up-to = Nothing harder than…
dialog-techniques = Techniques for hints
dialog-menu = Menu
dialog-new-game = New game
dialog-saved = Saved games
dialog-statistics = Statistics
dialog-settings = Settings
dialog-keys = Keys
dialog-learn = Learn
dialog-picker = Pick a puzzle
dialog-share = Share
dialog-print = Print
dialog-course = Course
dialog-this-game = This game

language-name = English
language-title = Language
language-automatic = As the browser
language-unreviewed = The translations were written by a language model, and no native speaker has reviewed them.

button-close = Close

hint-more = Press Hint again for more.
hint-apply = Apply hint
hint-needs-one-solution = Hints need a puzzle with exactly one solution.
hint-mistake = { $count ->
    [one] There is a mistake on the board. Press Hint to see it.
   *[other] There is more than one mistake on the board. Press Hint to see them.
}
hint-mistake-at = { $count ->
    [one] The digit in { $cells } is a mistake. Apply hint erases it, but later moves may rest on it.
   *[other] The digits in { $cells } are mistakes. Apply hint erases them, but later moves may rest on them.
}
hint-note-missing = { $count ->
    [one] A note is missing: you have struck a digit that belongs. Press Hint to see where.
   *[other] A note is missing in more than one cell: you have struck digits that belong. Press Hint to see where.
}
hint-note-missing-at = { $count ->
    [one] A note is missing in { $cells }: the digit that belongs there. Apply hint puts its candidates back.
   *[other] A note is missing in { $cells }: the digits that belong there. Apply hint puts their candidates back.
}
hint-go-back = Go back to before it
hint-went-back = { $count ->
    [one] Went back { $count } move, to just before the mistake.
   *[other] Went back { $count } moves, to just before the mistake.
}
hint-erased = { $count ->
    [one] The mistake came with the position, so only that digit was erased.
   *[other] The first mistake came with the position, so only the { $count } wrong digits were erased.
}
hint-out-of-budget = Logic ran out of budget before it found a next step.
hint-out-of-techniques = The techniques that you allow find no next step.
hint-no-worker = Hints need the background worker.
hint-reveal = Apply hint will reveal the digit in { $cell }.
hint-part-title = { $title }, part { $part } of { $parts }
hint-in-parts = In parts
hint-part = { $part } of { $parts }
hint-part-back = Back one part
hint-part-forward = Forward one part

tour-walkthrough = Walkthrough
tour-working = Finding the whole logical path from here.
tour-step = Step { $number } of { $total }: { $technique } ({ $rating })
tour-plot = Step, on a plot of difficulty
tour-solved = Solved
tour-solved-text = Every cell is filled, by logic alone.
tour-stopped = Logic stops here
tour-out-of-budget = The search for a next step ran out of its budget.
tour-out-of-techniques = No technique that hints may use finds a next step.
tour-steps = Steps
tour-line = { $number }. { $technique } ({ $rating })
tour-line-hardest = { $number }. { $technique } ({ $rating }), the hardest
tour-summary = Summary
tour-rated = The puzzle rates { $rating }: { $level }.
tour-rated-above = The puzzle rates above { $rating }: at least { $level }.
tour-hardest = The hardest step is number { $number }: { $technique }.
tour-count = { $technique } ×{ $times }
tour-counts = Techniques: { $counts }.
tour-play-on = Play from here
tour-playing-on = This is a new game from that step. Your own is in Saved games.
tour-copy-step = Copy step
tour-copy-path = Copy path
tour-previous = Previous
tour-next = Next
tour-lesson = Lesson
tour-lessons = Lessons
tour-about-lessons = Each lesson shows a real example. Your game waits for you.
tour-back-to-hint = Back to hint
tour-back-to-game = Back to game
tour-again = First step
tour-short-path = Short path
tour-plain-path = Easiest path
tour-hard-steps = The hard steps
tour-picture = Picture

train-name = Train
train-rating = Your rating
train-start = Start
train-back = Back to training
train-today = Today’s set
train-first = Ten drills find your level. In each you make one move, and then see the step behind it.
train-how = A nudge costs half the credit. What you miss comes back on later days.
train-plan = About ten minutes. Done so far: { $done } of { $total }.
train-due = { $count ->
    [one] One earlier miss is due to come back.
   *[other] { $count } earlier misses are due to come back.
}
train-tomorrow = { $count ->
    [one] One miss is due by tomorrow.
   *[other] { $count } misses are due by tomorrow.
}
train-done = Today’s set is done
train-summary = You solved { $solved } of { $total }, in { $time }.
train-more = That is enough for today, but you can go on.
train-missed = To look at again
train-placing = Finding your level: { $done } of { $total }
train-progress = Today: { $done } of { $total }
train-extra = Today’s set, and { $more } more
train-plot = From { $first } on day 1 to { $last } on day { $day }
train-no-plot = Once you are placed, your rating is plotted here, day by day.
train-families = Your rating by family
train-weakest = Your weakest technique
train-learn-next = Learn next

rush-name = Rush
rush-about = Three minutes of ever harder drills, or until { $misses } misses
rush-left = Time left
rush-score = Solved: { $score }. Missed: { $misses }.
rush-over = Rush is over: { $score } solved
rush-record = That is your best yet.
rush-best = Your best is { $score }.
rush-again = Rush again

drill-place = Place one digit: select its cell, and press it.
drill-remove = Remove one candidate: select its cell, and press it. Select a filled cell to light up its digit.
drill-nudge = Nudge
drill-nudged = Found with a nudge: { $technique }
drill-no-note = There is no small { $digit } in { $cell }.
drill-does-not-go = The { $digit } does not go in { $cell }.
drill-must-stay = The { $digit } cannot be removed from { $cell }, as it belongs there.
drill-unproved = You happen to be right about the { $digit } in { $cell }, but no single step at this level shows it.
drill-returned = You once missed this position. It came back turned, and with other digits.

learn-techniques = Every technique
learn-untried = Not tried yet
learn-lately = Right lately: { $right } of { $tried }
learn-mastered = Mastered
learn-example = { $technique }: finding it, example { $number }
learn-your-turn = Here is another. Look for it yourself before you go on.

lens-nearly-full = Run your eye over the rows, columns and subgrids, for those with a single gap.
lens-copies = Take one digit, here { $digit }, and find every copy of it.
lens-crossing = Pick a cell whose row, column and subgrid hold many different digits between them.
lens-short-cells = In one row, column or subgrid at a time, pick out the cells with at most { $most } candidates.
lens-scarce-digits = In one row, column or subgrid at a time, pick out the digits with at most { $most } places.
lens-one-digit = Look at one digit at a time: these are all the places for { $digit }.
lens-one-unit = Stop wherever its places lie within one subgrid and one line at once.
lens-short-lines = Keep the lines where it has at most { $most } places, and see which of them line up.
lens-two-places = Look where { $digit } has just two places, and for ends that see each other.
lens-pairs = Start from the cells that have just two candidates.
lens-twins = Among them, look for the same pair again and again.
lens-pairs-with = Take those that share a digit, here { $digit }, and try to join two of them through other cells.

practice-start = Practice
practice-show-answer = Show answer
practice-title = Practice: { $technique }
practice-found = You found it: { $technique }
practice-answer = The answer: { $technique }
practice-find = Find the pattern on this board.
practice-find-last = Find a row, a column or a subgrid with only one empty cell.
practice-find-place = Find a digit with only one place left in some row, column or subgrid.
practice-find-digit = Find a cell where only one digit still fits.
practice-find-note = Find a cell with only one note.
practice-place = Select the cell to fill, and press the digit that goes there.
practice-remove = Select a cell that loses a candidate, and press that digit.
practice-other-technique = Not yet: you are right about the { $digit } in { $cell }, but it takes another technique to show it.
practice-missing = There is no example of that technique.

rules-title = The rules
rules-text =
    A Sudoku starts with some digits given. Fill every other cell with a digit from 1 to 9.
    There is exactly one way to do it, and you never need to add up or to guess.
rules-rows = Rows
rules-rows-text = Each of the nine rows must hold every digit once.
rules-columns = Columns
rules-columns-text = So must each of the nine columns.
rules-subgrids = Subgrids
rules-subgrids-text =
    And so must each subgrid: a block of nine cells inside thick lines. They are numbered as on a phone keypad, so this is subgrid 1.
    Rows, columns and subgrids are all called units.
rules-first-move = Your first move
rules-first-move-before = Look for a unit with only one empty cell, and ask which digit it lacks.
rules-first-move-after = That is all there is to it. When you are stuck, Hint shows where to look.

notes-title = Keeping notes
notes-text =
    The digits that could still go in a cell are its candidates. Harder puzzles are solved by ruling them out, so write them down small.
    Press Notes, and the keys write notes. Press a digit again to strike it.
notes-all = Every candidate
notes-all-text =
    Fill notes, under More, writes every candidate for you.
    Each digit that you place then clears itself from the notes of its row, column and subgrid.
notes-last = The last note
notes-last-before = When a cell is down to one note, that is its digit.
notes-last-after = A double tap on such a cell enters it.
notes-legend = Reading a hint
notes-legend-text =
    Harder hints draw on the candidates, the small digits. A circled one is part of the pattern, or is supposed true. One in a dashed square plays the other part, or is supposed false. One that is struck out can be removed, and a filled circle is a digit to place.
    A solid arrow leads to a candidate that must then be true, and a dashed arrow to one that must be false. A solid frame marks a unit that the argument starts from, and a dashed frame one that it acts on. Letters name the cells that the words speak of.

course-about = Each stage is a lesson, three exercises, and a puzzle that needs nothing from later stages. Start anywhere.
course-start = Start the course
course-continue = Continue the course: { $topic }
course-suggested = Your games suggest: { $topic }
course-stage = { $number }. { $topic }
course-stage-begun = { $number }. { $topic } (begun)
course-solve-cost = Solve does not finish a stage. That takes a puzzle which you finish yourself, with hints or without.
course-stage-finished = { $number }. { $topic } (done)
course-solved = Exercises solved: { $solved } of { $total }.
course-practiced = You are ready for a whole puzzle.
course-skip = Skip to the puzzle
course-puzzle = Play the puzzle
course-stage-done = That finishes this stage.
course-all-done = That finishes the whole course.
course-next = Next stage

coach-first = That is your first time at { $level }.
coach-best = That is your best at { $level }.
coach-streak = { $count ->
    [one] Daily streak: { $count } day.
   *[other] Daily streak: { $count } days.
}
coach-daily = Today’s { $level } puzzle is waiting.
coach-play-daily = Play today’s puzzle
coach-share = Share result
coach-shared = Ninefold Sudoku: { $game }
coach-shared-daily = Ninefold Sudoku: { $game }, { $date }
coach-shared-alone = Solved in { $time }, with no help.
coach-shared-helped = Solved in { $time }, with help.
coach-shared-replay = Solved in { $time }, at a later attempt.
coach-time = Your time
coach-typical = Typical
coach-faster = That is { $time } faster than your average at { $level }.
coach-slower = That is { $time } over your average at { $level }.
coach-shared-partly = Solved in { $time }, from part of the way.

calendar-earlier = Previous month
calendar-later = Next month
calendar-solved = { $date }, solved
calendar-started = { $date }, started
calendar-missed = { $date }, missed
calendar-today = { $date }, today
calendar-future = { $date }, still to come
calendar-in-streak = { $label }, in a streak
calendar-legend = A check marks a solved day, and a dashed frame a started one. Only a puzzle solved on its day, at any level, extends the streak: those days are underlined.

review-name = Review
review-moves = Your moves
review-plot = Move, on a plot of time taken
review-nothing = You have placed no digit of your own in this game.
review-flawless = { $count ->
    [one] You placed { $count } digit, and it followed by logic.
   *[other] You placed { $count } digits, and every one followed by logic.
}
review-placed = { $count ->
    [one] You placed { $count } digit, with { $slips }.
   *[other] You placed { $count } digits, with { $slips }.
}
review-mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
review-leaps = { $count ->
    [one] { $count } leap
   *[other] { $count } leaps
}
review-hints = { $count ->
    [one] { $count } from a hint
   *[other] { $count } from hints
}
review-time = The most time, { $time } of { $total }, went on { $technique }.
review-no-times = This game was saved without times.
review-advice = Practice { $technique } next.
review-move = Move { $number } of { $total }: { $verdict }
review-line = { $digit } in { $cell }: { $verdict }
review-line-paused = { $digit } in { $cell }: { $verdict }, after { $time }
review-mistake = mistake
review-leap = leap
review-hinted = { $technique }, from a hint
review-revealed = leap, from a hint
review-pause = A pause of { $time }
review-easiest = This was the easiest way on:
review-was-reasoned = The { $digit } in { $cell } took several steps. This was the hardest:
review-misled = { $technique }, from a wrong digit
review-was-misled = The { $digit } in { $cell } followed from a wrong digit on the board, so it counts neither for you nor against you.
review-followed = { $count } built on a wrong digit
review-cost = This game is not finished, so it now counts as played with help.
review-was-mistake = The { $digit } does not belong in { $cell }.
review-was-leap = The { $digit } in { $cell } is right, but nothing that this puzzle needs showed it yet. A good hunch, or you saw further ahead.
review-was-clever = The { $digit } in { $cell } is right, though only something harder than this puzzle needs showed it yet. If you saw this, well spotted:
review-was-revealed = A hint gave the { $digit } in { $cell }.
review-key-moments = Moments that mattered
review-back = Back to review
review-own = { $technique }, your own find
review-was-own = Your own chain led to the { $digit } in { $cell }.

steps-name = All steps
steps-searching = Searching. Choose a step to draw it.
steps-found = { $count ->
    [one] There is { $count } step here.
   *[other] There are { $count } steps here.
}
steps-stopped = { $count ->
    [one] Stopped, with { $count } step found.
   *[other] Stopped, with { $count } steps found.
}
steps-cut-short = The budget ran out for { $techniques }, so there may be more.
steps-stop = Stop
steps-group = { $technique } ({ $found })
steps-singles = Play all singles
steps-best = Best first
steps-fold = By technique
steps-filter-help = Press a cell or a digit to filter.
steps-filtered = Steps in the filter: { $count } of { $total }. Erase clears it.
steps-group-finishing = { $technique } ({ $found }), can finish the puzzle
steps-line = { $conclusion } Cells filled: { $cells }.
steps-line-finishing = { $conclusion } Singles then finish.

expert-name = Tools for experts
expert-automatic = Auto
expert-filter = Filter
expert-pairs = Pairs
expert-paint = Paint
expert-strong = Strong
expert-weak = Weak
expert-bookmark = Mark
expert-go-back = Return
expert-steps = Steps
expert-automatic-on = Candidates stay current. In the selected cell, tap one to strike it.
expert-automatic-off = Candidates are yours to keep again.
expert-filter-help = Press digits to filter by them. Erase clears the filter.
expert-filter-digits = Cells with { $digits }: { $cells }.
expert-filter-pairs = Cells with two candidates: { $cells }.
expert-filter-both = Cells with two candidates and { $digits }: { $cells }.
expert-filter-off = The filter is off.
expert-filtered = in the filter
expert-paint-help = Tap a candidate, or press its digit, to color it; again for the next color.
expert-strong-help = Choose two candidates for a strong link: tap each, or press its digit.
expert-weak-help = Choose two candidates for a weak link: tap each, or press its digit.
expert-no-candidate = Select a cell with the candidate { $digit }.
expert-first-end = A link starts at { $digit } in { $cell }. Choose its other end.
expert-no-end = No link was drawn.
expert-unlinked = The link is removed.
expert-erased = Those cells have no colored candidates or links now.
expert-circle = { $digit } in a blue circle
expert-square = { $digit } in an orange square
expert-diamond = { $digit } in a green diamond
expert-triangle = { $digit } in a purple triangle
expert-uncolored = { $digit } with no color
expert-strong-link = strong link from { $digit } to { $other } in { $cell }
expert-weak-link = weak link from { $digit } to { $other } in { $cell }
expert-bookmarked = Bookmark { $number } is set. Return comes back here.
expert-went-back = Back at bookmark { $number }. Return again removes it.
expert-unmarked = The bookmark is removed.
expert-no-bookmark = There is no bookmark. Mark sets one.
expert-false-link = { $link }, false

read-too-large = That file is larger than the limit of 20 MB.
read-unreadable = That file could not be opened.
read-refused = That could not be read as a puzzle. { $cause }
read-skipped = { $count ->
    [one] One puzzle could not be read. { $cause }
   *[other] { $count } puzzles could not be read. { $cause }
}

editor-title = Your own puzzle
editor-read = This is what was read
editor-numbered = Puzzle { $number } of { $total }
editor-edit = Edit the givens
editor-play = Play this puzzle
editor-pick-another = Pick another
editor-givens = Givens
editor-back = Back to the editor
editor-fix-first = Fix 1
editor-fix-second = Fix 2
editor-fix-third = Fix 3
editor-redundant = Redundant?
editor-minimal = No given is redundant: without any one of them, it has several solutions.
editor-redundant-at = { $count ->
    [one] The marked given is redundant, in { $cells }.
   *[other] Any one of the { $count } marked givens could go, though perhaps not two: { $cells }.
}
editor-mend-first = Mend the givens before you play.
editor-leave = Cancel

picture-take = Take a photo
picture-choose = From a picture
picture-reading = Reading the picture, on this device…
picture-check = Compare it with the picture.
picture-unsure = Check the marked cells against the picture: { $cells }.
picture-which = Which of these are the puzzle’s own digits?
picture-press = The picture does not show it. Press a marked digit to change it.
picture-givens = The puzzle’s: { $cells }.
picture-entries = Yours: { $cells }.
picture-settled = That’s right
picture-swap = Switch all
picture-enlarge = The picture, straightened. Press to enlarge it.
picture-whole = The picture, straightened
picture-undecodable = This browser cannot open that picture. It may be damaged, or in a format such as HEIC. Try a screenshot of it.
picture-too-large = That picture is over the limit of 64 MB or 110 megapixels.
picture-other-size = That grid seems to be { $rows }×{ $columns }. Only a whole 9×9 grid is read.
picture-cut-off = A part of the grid is cut off.
picture-no-grid = No grid was found.
picture-drag = Drag the four corners onto the grid’s, or take another picture: from above, in focus, with the whole grid in it.
picture-no-digits = No puzzle was found within those corners.
picture-corners = Where is the grid?
picture-corner = Corner { $number }: drag it, or use the arrow keys
picture-read = Read the grid

verdict-empty = Select a cell and type the puzzle's givens.
verdict-solved = This grid is already solved.
verdict-rated = One solution, from { $givens } givens. It rates { $rating }: { $level }.
verdict-rated-above = One solution, from { $givens } givens. It rates above { $rating }: at least { $level }.
verdict-clash = There is a clash: { $clash }.
verdict-two-typos = No solution, and no single correction leaves exactly one: look for two typos.
verdict-typo = No solution. Compare with the original, likeliest first:
verdict-change = { $number }. Should { $cell } be { $digit }?
verdict-add = { $number }. Is the digit { $digit } missing from { $cell }?
verdict-remove = { $number }. Is { $cell } blank?
verdict-move = { $number }. Does the given in { $from } belong in { $to }?
verdict-swap = { $number }. Are { $one } and { $other } swapped?
verdict-several = Several solutions, so it needs more givens. Two of them differ in the marked cells: { $cells }.
verdict-so-far = { $count ->
    [one] { $count } given so far.
   *[other] { $count } givens so far.
}
verdict-fix-erase = { $cell } blank

new-game-daily-solved = Today’s { $level } is solved
new-game-own = Your own puzzle
new-game-type = Type it in
new-game-file = Open a file
new-game-paste = Paste a puzzle
new-game-paste-here = Or paste here
new-game-read = Read this text
new-game-collections = Collections
new-game-about-up-to = The puzzle needs the technique that you choose, and none that comes after it.
new-game-today = Today
new-game-daily = Play today’s { $level }
new-game-daily-started = Continue today’s { $level }
new-game-start = Start a new puzzle

saved-unfinished = Unfinished
saved-finished = Finished
saved-to-go = { $count ->
    [one] { $count } cell to go · { $time }
   *[other] { $count } cells to go · { $time }
}
saved-solved = Solved in { $time }
saved-more = Show more
saved-delete = Delete
saved-deleted = Deleted: { $game }
saved-bring-back = Bring back
saved-gone = That is no longer saved here.
saved-export = Export everything
saved-import = Import
saved-where = Games, statistics and settings are kept in this browser alone. An export carries them to another.
saved-name = { $game } · { $date }
saved-current = Playing now
saved-drafts = In the editor
saved-find = Find a game
saved-none = No game has that name, level, source or date.
saved-review-helps = Review (counts as help)
saved-partial = Storage could not be read, so this backup is partial. It lacks what was saved earlier, and holds only what waits to be saved (games: { $games }).

import-working = Importing…
import-added = { $count ->
    [one] Added { $count } game.
   *[other] Added { $count } games.
}
import-continued = { $count ->
    [one] Merged { $count } that went on from your copy.
   *[other] Merged { $count } that went on from your copies.
}
import-diverged = { $count ->
    [one] Kept { $count } beside your copy, as the two were played apart.
   *[other] Kept { $count } beside your copies, as they were played apart.
}
import-known = { $count ->
    [one] { $count } was here already.
   *[other] { $count } were here already.
}
import-unread = { $count ->
    [one] { $count } item could not be read, and was set aside: { $names }
   *[other] { $count } items could not be read, and were set aside, among them: { $names }
}
import-newer = That backup is from a newer version. Reload the page and try again.
import-damaged = That backup has no sound heading, so nothing was imported.
import-not-stored = Storage is blocked or has failed, so nothing was imported.
import-no-room = Storage has no room for that backup, so nothing was imported.
import-lacks = { $count ->
    [one] { $count } item is missing from the file.
   *[other] { $count } items are missing from the file.
}
import-cut-short = The file is cut short, so its last items may be missing.
import-settings = Its settings were taken, as you had none here.

picker-read = { $count ->
    [one] { $count } puzzle read. { $warning }
   *[other] { $count } puzzles read. { $warning }
}
picker-find = Find by number or title
picker-puzzle = Puzzle { $number }
picker-puzzle-solved = Puzzle { $number }, solved
picker-pasted = Pasted puzzles
picker-progress = { $solved } of { $total } solved
picker-next-puzzle = Next puzzle
picker-print = Print a booklet
picker-remove = Remove collection
picker-keep = Keep collection
picker-not-kept = Storage is blocked or has no room, so this collection is not kept.
picker-page = Page { $page } of { $pages }
picker-previous = Previous page
picker-next = Next page

statistics-level = Level
statistics-solved = Solved
statistics-best = Best
statistics-average = Average
statistics-helped = With help
statistics-latest = Latest times
statistics-no-times = Solve a puzzle of this level, and its time shows here.
statistics-chart = Oldest first: { $times }
statistics-streak = Daily streak
statistics-reasoning = { $count ->
    [one] Your reasoning in the last game
   *[other] Your reasoning in the last { $count } games
}
statistics-technique = Technique
statistics-digits = Found
statistics-each = Time each
statistics-missed = Missed
statistics-slips = Mistakes: { $mistakes }. Leaps: { $leaps }.
statistics-best-streak = Best streak
statistics-empty = Once you have solved a puzzle, your times, your streak and how they grow will show here.
statistics-legend = A hollow dot is a game with help. The line is the mean of five.
statistics-records = Best and average are of whole puzzles, at a first attempt and with no help.

settings-theme = Theme
settings-system = System
settings-light = Light
settings-dark = Dark
settings-notation = Notation in hints
settings-words = Plain words
settings-coordinates = r1c2
settings-eureka = Eureka
settings-digit-first = Digit first: pick a digit, then tap cells
settings-clear-notes = Placing a digit clears it from nearby notes
settings-highlight-units = Shade the selected row, column and subgrid
settings-highlight-digit = Highlight the selected digit
settings-mark-repeats = Mark repeats as they are typed
settings-mark-mistakes = Mark digits that differ from the solution (counts as help)
settings-count-digits = Show how many of each digit are left
settings-show-clock = Show the clock
settings-keys-anywhere = Keys work even when the board is not in focus
settings-keep-awake = Keep the screen awake while playing
settings-more-tools = Show more tools: center notes, colors, filling notes
settings-expert-tools = Show the tools for experts: filters, links, bookmarks, all steps
settings-brief-labels = Brief cell labels for screen readers
settings-about-techniques = Hints, the walkthrough and All steps use only the techniques that are checked.
settings-playing = Playing
settings-board = Highlights
settings-tools = Tools
settings-device = Screen and keyboard

share-puzzle = The puzzle
share-position = My position
share-link = Link
share-copy-link = Copy link
share-qr-code = The link as a QR code
share-others = For forums and other programs
share-line = Copy a line
share-grid = Copy a grid
share-pencil-marks = Copy pencil marks
share-picture = Save as SVG
share-not-copied = The browser would not copy. Select the text and copy it yourself.
share-png = Save as PNG
share-embed = Copy embed code
share-no-picture = The browser would not make the picture.

print-this = Print this puzzle
print-puzzle = This puzzle
print-new = New puzzles
print-collection = The collection
print-levels = Levels: one or several
print-first = Start at puzzle (1 to { $most })
print-count = How many puzzles (up to { $most })
print-title = Title
print-per-page = Puzzles to a page
print-booklet = Print the booklet
print-making = Making the pages: { $done } of { $total }
print-caption = Sudoku · { $level }
print-puzzle-caption = Puzzle { $number } · { $level }
print-answer-caption = Answer { $number } · { $level }
print-out-of-range = Type a whole number from 1 to { $most }.
print-flawed = { $count ->
    [one] { $count } puzzle does not have exactly one solution, and gets no answer.
   *[other] { $count } puzzles do not have exactly one solution, and get no answer.
}
print-drills = Drills
print-worksheet = Print the worksheet
print-technique = Technique
print-by-level = Any, by level
print-set = Set (1 to { $most }): each has other puzzles
print-candidates = Candidates
print-name-line = A line for a name
print-name = Name:
print-codes = QR codes that open each puzzle, with hints
print-answers = Answers, on sheets of their own
print-place-caption = { $number }. Place one digit
print-remove-caption = { $number }. Remove a candidate
print-step-caption = { $number }. { $conclusion }

keys-digits = 1 to 9
keys-enter = Enter a digit
keys-shift-digit = Shift + digit
keys-note = Add or remove a corner note
keys-delete = Delete, Backspace, 0
keys-arrows = Arrows
keys-move = Move; with Shift, select more cells
keys-home = Home, End, Page Up, Page Down
keys-edge = Go to an edge
keys-space = Space, Enter
keys-press = Press the cell; twice, to enter its only note
keys-control-a = Ctrl + A
keys-select-all = Select every cell
keys-n = N or X, C, V
keys-modes = Corner notes, center notes, colors
keys-z = Z
keys-digit-mode = Back to digits
keys-f = F
keys-fill = Fill in all notes
keys-control-z = Ctrl + Z, Ctrl + Y
keys-undo = Undo, redo
keys-h = H, A
keys-hint = Hint, apply the hint
keys-p = P
keys-escape = Escape
keys-leave = Close, or select nothing
keys-question = ?
keys-list = This list
keys-shifted = Shift + { $letter }
keys-automatic = Automatic candidates
keys-filter = Filter by digits
keys-pairs = Filter cells with two candidates
keys-paint = Color candidates
keys-strong = Draw strong links
keys-weak = Draw weak links
keys-bookmark = Bookmark the position
keys-go-back = Return to the bookmark
keys-chain = Draw a chain, and have it checked
keys-why = Ask why a digit goes in a cell, or cannot

source-generated = Made by Ninefold
source-link = From a link
source-typed = Typed in
source-read = From a file or a text
source-picture = From a picture
source-collected = From a collection
source-brought = Your own puzzle

install-offer = Ninefold can be an app, and works offline.
install-now = Install
install-keep = Keep your games safe on the home screen.
install-how = How
install-decline = No, thanks
install-title = Add to the home screen
install-why = Safari deletes a site’s data after seven days without a visit. On the home screen, Ninefold has storage of its own, which stays.
install-export = Save your games as a file.
install-add = In the browser’s Share menu, choose Add to Home Screen, or on a Mac, Add to Dock.
install-import = Open Ninefold there, and choose that file with Import, in Saved games.

chain-name = Chain
chain-help = Choose a chain’s candidates in turn, strong link first. For a group, select its cells.
chain-link-holds = The link holds. Nothing is proved yet.
chain-proves-nothing = Every link holds, but the chain removes nothing here.
chain-proves = { $technique }: { $conclusion }
chain-apply = Apply chain
chain-clear = Clear links
chain-cleared = The links are removed.
chain-write = Paste a chain
chain-title = Check a written chain
chain-about = Paste or type it in Eureka notation, as forums write it: { $example }
chain-check = Check
chain-draw = Draw a chain
chain-leave = Stop drawing

why-name = Why?
why-other = Why not…?
why-which = Select a cell and press a digit, to see why it goes there or cannot. This counts as help.
why-digit = Why { $digit }?
why-not-digit = Why not { $digit }?
why-title = { $question } { $technique }
why-step = { $question } Step { $number } of { $total }: { $technique }
