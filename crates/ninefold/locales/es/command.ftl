step-count = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}
path-solved = Resuelto en { step-count }.
path-stuck = Tras { step-count } no sirve ninguna técnica, y quedan { $left } casillas vacías.
path-out-of-budget = Tras { step-count } se agota el presupuesto, y quedan { $left } casillas vacías. Un --budget mayor quizá llegue más lejos.
path-hardest = { $outcome } El paso más difícil: { $technique } ({ $rating }).

steps-none = No se encontró ningún paso.
steps-out-of-budget = Se agotó el presupuesto para { $ids }. Un --budget mayor quizá encuentre más pasos.
