path-solved = 共{ $count }步解出。
path-stuck = { $count }步之后没有可用的技巧，还有{ $left }个空格。
path-out-of-budget = { $count }步之后计算量用尽，还有{ $left }个空格。增大 --budget 也许能继续。
path-hardest = { $outcome }最难的一步是{ $technique }（{ $rating }）。

steps-none = 没有找到步骤。
steps-out-of-budget = { $ids } 的计算量已用尽。增大 --budget 也许能找到更多步骤。
