### What `ninefold explain` and `ninefold steps` say around the steps. The page has no use for it.

path-solved = { $count ->
    [one] Solved in { $count } step.
   *[other] Solved in { $count } steps.
}
path-stuck = { $count ->
    [one] After { $count } step no technique applies, and { $left } cells are empty.
   *[other] After { $count } steps no technique applies, and { $left } cells are empty.
}
path-out-of-budget = { $count ->
    [one] After { $count } step the budget is spent, and { $left } cells are empty. A larger --budget may get further.
   *[other] After { $count } steps the budget is spent, and { $left } cells are empty. A larger --budget may get further.
}
# $outcome is one of the three above.
path-hardest = { $outcome } The hardest step was { $technique } ({ $rating }).

steps-none = No step was found.
steps-out-of-budget = The budget is spent for { $ids }. A larger --budget may find more steps.
