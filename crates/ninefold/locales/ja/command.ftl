path-solved = { $count }手で解けました。
path-stuck = { $count }手で使えるテクニックがなくなりました。空きマスは{ $left }個です。
path-out-of-budget = { $count }手で計算量の上限に達しました。空きマスは{ $left }個です。--budget を増やすと先へ進めるかもしれません。
path-hardest = { $outcome }最も難しい手は{ $technique }（{ $rating }）でした。

steps-none = 手順は見つかりませんでした。
steps-out-of-budget = { $ids } で計算量の上限に達しました。--budget を増やすと、ほかの手順が見つかるかもしれません。
