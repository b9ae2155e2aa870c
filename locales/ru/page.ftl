# Model-written, and not reviewed by a native speaker.

start-loading = Загрузка…
start-cut-short = Не удалось загрузить игру: стартовый скрипт отсутствует или загружен не полностью. Обновите страницу.
start-failed = Не удалось загрузить игру. Проверьте подключение и обновите страницу. Нужен браузер с WebAssembly, 2023 года или новее.

header-name = Ninefold
header-pause = Пауза
header-resume = Продолжить
header-helped = Засчитывается как с помощью
header-full-game = Открыть в Ninefold

level-beginner = Новичок
level-easy = Лёгкий
level-medium = Средний
level-hard = Сложный
level-expert = Эксперт
level-extreme = Экстрим
level-unrated = Своя
level-daily = День: { $level }
level-about-beginner = Много лёгких цифр
level-about-easy = Хватит внимательности
level-about-medium = Пригодятся пометки
level-about-hard = Узоры среди пометок
level-about-expert = Цепочки рассуждений
level-about-extreme = Длинные цепи и развилки

color-red = красный
color-orange = оранжевый
color-yellow = жёлтый
color-green = зелёный
color-teal = бирюзовый
color-blue = синий
color-purple = фиолетовый
color-pink = розовый
color-gray = серый

number-two = две
number-three = три
number-four = четыре
number-five = пять
number-six = шесть
number-seven = семь
number-eight = восемь
number-nine = девять
number-decimal = { $whole },{ $tenths }

list-cell = строка { $row }, столбец { $column }
list-next = { $list }, { $item }
list-next-clause = { $list }; { $item }
list-last = { $list } и { $item }
list-more-cells = { $cells } и ещё { $more }

cell-board = Поле судоку
cell-label = Строка { $row }, столбец { $column }, { $content }
cell-brief-label = { $content }, стр. { $row } ст. { $column }
cell-empty = пусто
cell-hidden = скрыто
cell-given = { $label }, исходная
cell-notes = { $label }, пометки { $digits }
cell-center-notes = { $label }, пометки в центре { $digits }
cell-repeated = { $label }, повтор
cell-wrong = { $label }, ошибка
cell-marked = { $label }, отмечена
cell-colored = { $label }, цвет { $color }

change-entered = Поставлена цифра { $digit }: { $cell }.
change-emptied = Клетка очищена: { $cell }.
change-marks = Отметки изменены: { $cell }.
change-cells = { $count ->
    [one] Изменена { $count } клетка.
    [few] Изменены { $count } клетки.
   *[many] Изменено { $count } клеток.
}
change-entered-repeat = Вписано { $digit }: { $cell }. Это повтор.
change-noted = Добавлена пометка { $digits }: { $cell }.
change-struck = Убрана пометка { $digits }: { $cell }.
change-drawings = Изменены рисунок, закладка или «Авто».
change-given = Это исходная цифра: { $cell }.
change-nothing = Без изменений: { $cell }.

mode-digits = Цифры.
mode-corner = Пометки в углах.
mode-center = Пометки в центре.
mode-colors = Цвета.

keypad-name = Панель цифр
keypad-left = ещё { $count }
keypad-repeated = повтор

tool-undo = Отменить
tool-redo = Вернуть
tool-erase = Стереть
tool-notes = Пометки
tool-hint = Подсказка
tool-more = Ещё
tool-center = Центр
tool-color = Цвет
tool-fill-notes = Все пометки
tool-clear-notes = Убрать пометки
tool-expert = Профи
tool-blank = Пусто
tool-clear-all = Очистить
tool-own = Мои цифры
tool-switch = Сменить
tool-insert = Вперёд
tool-remove = Назад

message-name = Сообщения
message-working = Минутку…
message-stop = Отмена
message-cells-named = { " " }({ $cells })

notice-not-saved = Сбой хранилища: ходы пока не сохранены. Идут новые попытки.
notice-not-read = Не удалось прочитать сохранённые данные. Попробуйте ещё раз или обновите страницу.
notice-export = Экспорт
notice-newer-save = Сохранение из более новой версии отложено. Оно войдёт в экспорт.
notice-damaged-save = Повреждённое сохранение отложено. Оно войдёт в экспорт.
notice-no-worker = Фоновый процесс дал сбой, поэтому подсказок нет. «Новая игра» берёт встроенные судоку.
notice-needs-worker = Для этого нужен фоновый процесс, а он дал сбой. Попробуйте обновить страницу.
notice-not-loaded = Не удалось загрузить эту часть игры. Проверьте соединение и попробуйте снова.
notice-not-copied = Браузер не разрешил копирование.
notice-update = Готова новая версия.
notice-reload = Обновить
notice-copied = Скопировано.
notice-blocked = Браузер запрещает хранилище, ходы не сохраняются. Разрешите данные сайта или сделайте экспорт.
notice-full = Хранилище заполнено, ходы не сохраняются. Освободите место или сделайте экспорт.
notice-lost = Связь с хранилищем потеряна, ходы пока не сохранены. Перезагрузите страницу.
notice-newer = Ваши игры открыты в новой версии. Перезагрузите страницу, чтобы сохранять дальше.
notice-not-kept = Если уйти со страницы, ходы не сохранятся.

play-idle = { $count ->
    [one] Осталась { $count } клетка.
    [few] Осталось { $count } клетки.
   *[many] Осталось { $count } клеток.
}
play-new = { $count ->
    [one] Осталась { $count } клетка. Заполните каждую строку, столбец и блок цифрами от 1 до 9.
    [few] Осталось { $count } клетки. Заполните каждую строку, столбец и блок цифрами от 1 до 9.
   *[many] Осталось { $count } клеток. Заполните каждую строку, столбец и блок цифрами от 1 до 9.
}
play-resumed = { $count ->
    [one] С возвращением! Осталась { $count } клетка.
    [few] С возвращением! Осталось { $count } клетки.
   *[many] С возвращением! Осталось { $count } клеток.
}
play-select-first = Сначала выберите клетку.
play-nothing-to-undo = Отменять нечего.
play-nothing-to-redo = Возвращать нечего.
play-nothing-to-restart = Вы ещё в самом начале.
play-restart = Начать заново
play-restarted = Новая попытка, в рекорды она не идёт. «Отменить» вернёт к прошлой.
play-paused = Пауза. Нажмите любую клетку, чтобы продолжить.
play-full-but-wrong = Поле заполнено, но есть повтор. Проверки покажут, где.
play-already-solved = Это судоку уже решено.
play-solved = Решено. «Отменить» уберёт цифры, но игра останется решённой с помощью.
play-corrected = Решено, исправлено цифр: { $count } ({ $cells }). Засчитывается как с помощью.
play-won = Решено за { $time }. Отлично!
play-won-with-help = Решено за { $time }, с помощью. Отлично!
play-won-replay = Решено за { $time }, не с первой попытки. Отлично!
play-won-by-solve = Решено кнопкой «Решить».
play-another = Сыграть ещё
play-won-partly = Решено за { $time } с начатой позиции, поэтому без рекорда. Отлично!
play-costs-streak = После «Решить» это судоку дня не войдёт в серию, даже если отменить.
play-keep-playing = Играть дальше
play-solve-anyway = Всё равно решить

check-rows = Сверить строки
check-columns = Сверить столбцы
check-subgrids = Сверить блоки
check-solve = Решить
check-rows-ok = Строки в порядке.
check-columns-ok = Столбцы в порядке.
check-subgrids-ok = Блоки в порядке.
check-rows-repeat = В строках есть повторы: { $clashes }.
check-columns-repeat = В столбцах есть повторы: { $clashes }.
check-subgrids-repeat = В блоках есть повторы: { $clashes }.
check-rows-unfinished = { $count ->
    [one] Строки ещё не готовы: повторов пока нет, но в строке { $numbers } есть пустые клетки.
    [few] Строки ещё не готовы: повторов пока нет, но в строках { $numbers } есть пустые клетки.
   *[many] Строки ещё не готовы: повторов пока нет, но в строках { $numbers } есть пустые клетки.
}
check-columns-unfinished = { $count ->
    [one] Столбцы ещё не готовы: повторов пока нет, но в столбце { $numbers } есть пустые клетки.
    [few] Столбцы ещё не готовы: повторов пока нет, но в столбцах { $numbers } есть пустые клетки.
   *[many] Столбцы ещё не готовы: повторов пока нет, но в столбцах { $numbers } есть пустые клетки.
}
check-subgrids-unfinished = { $count ->
    [one] Блоки ещё не готовы: повторов пока нет, но в блоке { $numbers } есть пустые клетки.
    [few] Блоки ещё не готовы: повторов пока нет, но в блоках { $numbers } есть пустые клетки.
   *[many] Блоки ещё не готовы: повторов пока нет, но в блоках { $numbers } есть пустые клетки.
}
check-row-clash = в строке { $number } повторяется цифра { $digit }, всего их { $often } (столбцы { $places })
check-column-clash = в столбце { $number } повторяется цифра { $digit }, всего их { $often } (строки { $places })
check-subgrid-clash = в блоке { $number } повторяется цифра { $digit }, всего их { $often } ({ $places })
check-place = строка { $row } столбец { $column }

flaw-clash = В этом судоку противоречие: { $clash }. Посмотрите на клетки: { $cells }.
flaw-no-solution = У этого судоку нет решения: поле нельзя заполнить, сохранив все его цифры.
flaw-several-solutions = У этого судоку несколько решений, нужно больше исходных цифр.

link-no-puzzle = Не удалось открыть ссылку: в ней нет судоку.
link-newer = Не удалось открыть ссылку: она создана в более новой версии Ninefold.
link-length = { $count ->
    [one] Не удалось открыть ссылку: в её судоку { $count } клетка, а не 81.
    [few] Не удалось открыть ссылку: в её судоку { $count } клетки, а не 81.
   *[many] Не удалось открыть ссылку: в её судоку { $count } клеток, а не 81.
}
link-character = Не удалось открыть ссылку: «{ $character }» — не цифра и не точка.
link-damaged = Не удалось открыть ссылку: она повреждена или обрезана.
link-offer = Ваша игра продолжается. В ссылке другая позиция.
link-see = Открыть позицию из ссылки
link-shown = Это позиция из ссылки. Ваша игра — в разделе «Мои игры».

aloud-name = Чтение поля
aloud-read-row = Прочитать строку
aloud-read-column = Прочитать столбец
aloud-read-subgrid = Прочитать блок
aloud-find-digit = Найти цифру
aloud-cells-left = Сколько осталось
aloud-next-empty = Следующая пустая клетка
aloud-next-subgrid = Следующий блок
aloud-next-repeat = Следующий повтор
aloud-next-marked = Следующая отмеченная клетка
aloud-go-to = Перейти к клетке
aloud-row = Строка { $number }: { $cells }. Недостающие цифры: { $missing }.
aloud-column = Столбец { $number }: { $cells }. Недостающие цифры: { $missing }.
aloud-subgrid = Блок { $number }: { $cells }. Недостающие цифры: { $missing }.
aloud-blanks = { $count ->
    [one] { $count } пустая
    [few] { $count } пустые
   *[many] { $count } пустых
}
aloud-none = нет
aloud-left = { $count ->
    [one] Осталась { $count } клетка.
    [few] Осталось { $count } клетки.
   *[many] Осталось { $count } клеток.
}
aloud-nowhere = Цифры { $digit } на поле нет.
aloud-everywhere = Цифра { $digit } стоит здесь: { $cells }. Она есть во всех блоках.
aloud-places = { $count ->
    [one] Цифра { $digit } стоит здесь: { $cells }. Её нет в блоке { $numbers }.
    [few] Цифра { $digit } стоит здесь: { $cells }. Её нет в блоках { $numbers }.
   *[many] Цифра { $digit } стоит здесь: { $cells }. Её нет в блоках { $numbers }.
}
aloud-which-digit = Какая цифра? Нажмите её.
aloud-which-row = Какая строка? Нажмите её номер.
aloud-which-column = Строка { $row }. Какой столбец?
aloud-here = Вы здесь: { $cell }.
aloud-no-empty = Пустых клеток нет.
aloud-no-repeat = Повторов нет.
aloud-no-marked = Нет клеток, отмеченных подсказкой, проверкой или фильтром.

dialog-calendar = Календарь
dialog-up-to = Не сложнее, чем…
dialog-techniques = Приёмы для подсказок
dialog-menu = Меню
dialog-new-game = Новая игра
dialog-saved = Мои игры
dialog-statistics = Статистика
dialog-settings = Настройки
dialog-keys = Клавиши
dialog-learn = Обучение
dialog-picker = Выберите судоку
dialog-share = Поделиться
dialog-print = Печать
dialog-course = Курс
dialog-this-game = Эта игра

language-name = Русский
language-title = Язык
language-automatic = Как в браузере
language-unreviewed = Переводы выполнены языковой моделью, носители языка их не проверяли.

button-close = Закрыть

hint-more = Нажмите «Подсказка» ещё раз, чтобы узнать больше.
hint-apply = Применить
hint-needs-one-solution = Для подсказок нужно судоку с единственным решением.
hint-mistake = { $count ->
    [one] На поле { $count } ошибка. Нажмите «Подсказка», чтобы увидеть, где.
    [few] На поле { $count } ошибки. Нажмите «Подсказка», чтобы увидеть, где.
   *[many] На поле { $count } ошибок. Нажмите «Подсказка», чтобы увидеть, где.
}
hint-mistake-at = { $count ->
    [one] Ошибка в { $count } клетке ({ $cells }). «Применить» сотрёт неверное, но на него могли опираться следующие ходы.
    [few] Ошибка в { $count } клетках ({ $cells }). «Применить» сотрёт неверное, но на него могли опираться следующие ходы.
   *[many] Ошибка в { $count } клетках ({ $cells }). «Применить» сотрёт неверное, но на него могли опираться следующие ходы.
}
hint-note-missing = { $count ->
    [one] В { $count } клетке не хватает пометки: вы вычеркнули верную цифру. Нажмите «Подсказка», чтобы увидеть, где.
    [few] В { $count } клетках не хватает пометки: вы вычеркнули верную цифру. Нажмите «Подсказка», чтобы увидеть, где.
   *[many] В { $count } клетках не хватает пометки: вы вычеркнули верную цифру. Нажмите «Подсказка», чтобы увидеть, где.
}
hint-note-missing-at = { $count ->
    [one] В { $count } клетке ({ $cells }) в пометках нет верной цифры. «Применить» вернёт туда кандидатов.
    [few] В { $count } клетках ({ $cells }) в пометках нет верной цифры. «Применить» вернёт туда кандидатов.
   *[many] В { $count } клетках ({ $cells }) в пометках нет верной цифры. «Применить» вернёт туда кандидатов.
}
hint-go-back = Вернуться до ошибки
hint-went-back = { $count ->
    [one] Вы вернулись на { $count } ход назад, к моменту перед ошибкой.
    [few] Вы вернулись на { $count } хода назад, к моменту перед ошибкой.
   *[many] Вы вернулись на { $count } ходов назад, к моменту перед ошибкой.
}
hint-erased = { $count ->
    [one] Ошибка была уже в начальной позиции, поэтому стёрта только { $count } неверная цифра.
    [few] Ошибка была уже в начальной позиции, поэтому стёрты только { $count } неверные цифры.
   *[many] Ошибка была уже в начальной позиции, поэтому стёрто только { $count } неверных цифр.
}
hint-out-of-budget = Лимит вычислений исчерпан, а следующий шаг не найден.
hint-out-of-techniques = Разрешённые вами приёмы не находят следующего шага.
hint-no-worker = Для подсказок нужен фоновый процесс.
hint-reveal = «Применить» откроет цифру в клетке ({ $cell }).
hint-part-title = { $title }, часть { $part } из { $parts }
hint-in-parts = По частям
hint-part = { $part } из { $parts }
hint-part-back = Предыдущая часть
hint-part-forward = Следующая часть

tour-walkthrough = Ход решения
tour-working = Ищем весь логический путь с этого места.
tour-step = Шаг { $number } из { $total }: { $technique } ({ $rating })
tour-plot = Шаг на графике сложности
tour-solved = Решено
tour-solved-text = Все клетки заполнены одной лишь логикой.
tour-stopped = Здесь логика бессильна
tour-out-of-budget = Поиск следующего шага исчерпал лимит вычислений.
tour-out-of-techniques = Ни один приём, разрешённый для подсказок, не находит следующего шага.
tour-steps = Шаги
tour-line = { $number }. { $technique } ({ $rating })
tour-line-hardest = { $number }. { $technique } ({ $rating }), самый сложный шаг
tour-summary = Итоги
tour-rated = Сложность судоку — { $rating }: { $level }.
tour-rated-above = Сложность судоку выше { $rating }: как минимум «{ $level }».
tour-hardest = Самый сложный шаг — № { $number }: { $technique }.
tour-count = { $technique } ×{ $times }
tour-counts = Приёмы: { $counts }.
tour-play-on = Играть отсюда
tour-playing-on = Это новая игра с того шага. Ваша осталась в разделе «Мои игры».
tour-copy-step = Копия шага
tour-copy-path = Копия пути
tour-previous = Назад
tour-next = Далее
tour-lesson = Урок
tour-lessons = Уроки
tour-about-lessons = В каждом уроке — настоящий пример. Ваша игра подождёт.
tour-back-to-hint = К подсказке
tour-back-to-game = К игре
tour-again = Первый шаг
tour-short-path = Короткий путь
tour-plain-path = Простой путь
tour-hard-steps = Трудные шаги
tour-picture = Картинка

train-name = Тренировка
train-rating = Ваш рейтинг
train-start = Начать
train-back = К тренировке
train-today = Набор на сегодня
train-first = Десять заданий определят ваш уровень. В каждом вы делаете один ход, а затем видите, на чём он основан.
train-how = Намёк стоит половины зачёта. То, что не получилось, вернётся в другие дни.
train-plan = Около десяти минут. Сделано: { $done } из { $total }.
train-due = Прошлых ошибок для повторения: { $count }.
train-tomorrow = Ошибок для повторения к завтрашнему дню: { $count }.
train-done = Набор на сегодня пройден
train-summary = Решено { $solved } из { $total } за { $time }.
train-more = На сегодня достаточно, но можно продолжить.
train-missed = Стоит повторить
train-placing = Определение уровня: { $done } из { $total }
train-progress = Сегодня: { $done } из { $total }
train-extra = Набор на сегодня и ещё { $more }
train-plot = От { $first } в день 1 до { $last } в день { $day }
train-no-plot = Когда уровень будет определён, здесь появится график рейтинга по дням.
train-families = Рейтинг по группам приёмов
train-weakest = Ваш самый слабый приём
train-learn-next = Что изучить дальше

rush-name = Спринт
rush-about = Три минуты всё более трудных заданий или до { $misses } ошибок
rush-left = Осталось времени
rush-score = Решено: { $score }. Ошибок: { $misses }.
rush-over = Спринт окончен. Решено: { $score }
rush-record = Это ваш новый рекорд.
rush-best = Ваш рекорд: { $score }.
rush-again = Ещё раз

drill-place = Поставьте одну цифру: выберите её клетку и нажмите цифру.
drill-remove = Уберите одного кандидата: выберите его клетку и нажмите цифру. Заполненная клетка подсветит свою цифру.
drill-nudge = Намёк
drill-nudged = Найдено с намёком: { $technique }
drill-no-note = В клетке ({ $cell }) нет маленькой цифры { $digit }.
drill-does-not-go = Цифра { $digit } не подходит в клетку ({ $cell }).
drill-must-stay = Цифру { $digit } нельзя убрать из клетки ({ $cell }), там её место.
drill-unproved = Насчёт цифры { $digit } ({ $cell }) вы оказались правы, но ни один шаг этого уровня этого не доказывает.
drill-returned = Эта позиция вам однажды не далась. Она вернулась повёрнутой и с другими цифрами.

learn-techniques = Все приёмы
learn-untried = Ещё не пробовали
learn-lately = Верно в последнее время: { $right } из { $tried }
learn-mastered = Освоено
learn-example = { $technique }: как искать, пример { $number }
learn-your-turn = Вот ещё один пример. Поищите сами, прежде чем идти дальше.

lens-nearly-full = Просмотрите строки, столбцы и блоки: ищите те, где пуста одна клетка.
lens-copies = Возьмите одну цифру, здесь { $digit }, и найдите её везде на поле.
lens-crossing = Выберите клетку, в строке, столбце и блоке которой вместе много разных цифр.
lens-short-cells = В каждой строке, столбце или блоке по очереди выделите клетки, где не больше { $most } кандидатов.
lens-scarce-digits = В каждой строке, столбце или блоке по очереди выделите цифры, у которых не больше { $most } мест.
lens-one-digit = Смотрите на одну цифру за раз: вот все места для цифры { $digit }.
lens-one-unit = Остановитесь там, где её места лежат сразу в одном блоке и на одной линии.
lens-short-lines = Оставьте линии, где у неё не больше { $most } мест, и посмотрите, какие из них совпадают.
lens-two-places = Найдите, где у цифры { $digit } всего два места, и ищите концы, которые видят друг друга.
lens-pairs = Начните с клеток, где всего два кандидата.
lens-twins = Среди них ищите одну и ту же пару, которая повторяется.
lens-pairs-with = Возьмите те, у которых есть общая цифра, здесь { $digit }, и попробуйте связать две из них через другие клетки.

practice-start = Практика
practice-show-answer = Ответ
practice-title = Практика: { $technique }
practice-found = Вы нашли: { $technique }
practice-answer = Ответ: { $technique }
practice-find = Найдите, где на этом поле работает приём.
practice-find-last = Найдите строку, столбец или блок с единственной пустой клеткой.
practice-find-place = Найдите цифру, для которой в строке, столбце или блоке осталось одно место.
practice-find-digit = Найдите клетку, в которую подходит только одна цифра.
practice-find-note = Найдите клетку с единственной пометкой.
practice-place = Выберите клетку и нажмите цифру, которая должна в ней стоять.
practice-remove = Выберите клетку, которая теряет кандидата, и нажмите эту цифру.
practice-other-technique = Пока нет: насчёт цифры { $digit } ({ $cell }) вы правы, но это доказывается другим приёмом.
practice-missing = Для этого приёма нет примера.

rules-title = Правила
rules-text =
    В начале судоку некоторые цифры уже даны. Заполните все остальные клетки цифрами от 1 до 9.
    Решение ровно одно, а считать или угадывать не придётся.
rules-rows = Строки
rules-rows-text = В каждой из девяти строк каждая цифра должна стоять один раз.
rules-columns = Столбцы
rules-columns-text = То же верно для каждого из девяти столбцов.
rules-subgrids = Блоки
rules-subgrids-text =
    И для каждого блока — девяти клеток в жирной рамке. Блоки пронумерованы, как кнопки телефона, так что это блок 1.
    Строки, столбцы и блоки вместе называют областями.
rules-first-move = Ваш первый ход
rules-first-move-before = Найдите область с единственной пустой клеткой и подумайте, какой цифры в ней не хватает.
rules-first-move-after = Вот и всё. Если застрянете, «Подсказка» покажет, куда смотреть.

notes-title = Как вести пометки
notes-text =
    Цифры, которые ещё могут стоять в клетке, — это её кандидаты. Сложные судоку решают, исключая кандидатов, поэтому записывайте их мелко.
    Нажмите «Пометки», и кнопки с цифрами будут писать пометки. Нажмите цифру ещё раз, чтобы вычеркнуть её.
notes-all = Все кандидаты
notes-all-text =
    Кнопка «Все пометки» в разделе «Ещё» впишет всех кандидатов за вас.
    После этого каждая поставленная цифра сама исчезает из пометок своей строки, столбца и блока.
notes-last = Последняя пометка
notes-last-before = Если в клетке осталась одна пометка, это и есть её цифра.
notes-last-after = Коснитесь такой клетки дважды, чтобы поставить цифру.
notes-legend = Как читать подсказку
notes-legend-text =
    Сложные подсказки рисуют прямо на кандидатах — мелких цифрах. Кандидат в кружке входит в приём или предполагается верным. Кандидат в пунктирном квадрате играет противоположную роль или предполагается неверным. Зачёркнутого можно убрать, а закрашенный кружок — это цифра, которую нужно поставить.
    Сплошная стрелка ведёт к кандидату, который тогда должен быть верным, а пунктирная — к тому, который должен быть неверным. Сплошная рамка отмечает область, с которой начинается рассуждение, а пунктирная — ту, на которую оно действует. Буквами названы клетки, о которых говорится в тексте.

course-about = Каждый этап — это урок, три упражнения и судоку, для которого не нужны следующие этапы. Начинайте с любого.
course-start = Начать курс
course-continue = Продолжить курс: { $topic }
course-suggested = Совет по вашим играм: { $topic }
course-stage = { $number }. { $topic }
course-stage-begun = { $number }. { $topic } (начат)
course-solve-cost = Автоматическое решение не завершает этап. Нужно решить судоку самому, с подсказками или без.
course-stage-finished = { $number }. { $topic } (пройдено)
course-solved = Решено упражнений: { $solved } из { $total }.
course-practiced = Вы готовы решить целое судоку.
course-skip = Сразу к судоку
course-puzzle = Решать судоку
course-stage-done = Этап пройден.
course-all-done = Весь курс пройден.
course-next = Новый этап

coach-first = Это ваш первый результат на уровне «{ $level }».
coach-best = Это ваш рекорд на уровне «{ $level }».
coach-streak = { $count ->
    [one] Серия: { $count } день подряд.
    [few] Серия: { $count } дня подряд.
   *[many] Серия: { $count } дней подряд.
}
coach-daily = Вас ждёт судоку дня уровня «{ $level }».
coach-play-daily = Решать судоку дня
coach-share = Поделиться
coach-shared = Судоку Ninefold: { $game }
coach-shared-daily = Судоку Ninefold: { $game }, { $date }
coach-shared-alone = Решено за { $time }, без помощи.
coach-shared-helped = Решено за { $time }, с помощью.
coach-shared-replay = Решено за { $time }, не с первой попытки.
coach-time = Ваше время
coach-typical = Обычно
coach-faster = Это на { $time } быстрее вашего среднего на уровне «{ $level }».
coach-slower = Это на { $time } дольше вашего среднего на уровне «{ $level }».
coach-shared-partly = Решено за { $time } с начатой позиции.

calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-solved = { $date }, решено
calendar-started = { $date }, начато
calendar-missed = { $date }, пропущено
calendar-today = { $date }, сегодня
calendar-future = { $date }, ещё впереди
calendar-in-streak = { $label }, в серии
calendar-legend = Галочкой отмечены дни с решённым судоку, пунктирной рамкой — с начатым. Серию продлевает только судоку любого уровня, решённое в свой день: такие дни подчёркнуты.

review-name = Разбор
review-moves = Ваши ходы
review-plot = Ход на графике затраченного времени
review-nothing = В этой игре вы не поставили сами ни одной цифры.
review-flawless = { $count ->
    [one] Вы поставили { $count } цифру, и всё строго по логике.
    [few] Вы поставили { $count } цифры, и всё строго по логике.
   *[many] Вы поставили { $count } цифр, и всё строго по логике.
}
review-placed = { $count ->
    [one] Вы поставили { $count } цифру (в том числе { $slips }).
    [few] Вы поставили { $count } цифры (в том числе { $slips }).
   *[many] Вы поставили { $count } цифр (в том числе { $slips }).
}
review-mistakes = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
   *[many] { $count } ошибок
}
review-leaps = { $count ->
    [one] { $count } догадка
    [few] { $count } догадки
   *[many] { $count } догадок
}
review-hints = { $count } по подсказке
review-time = Больше всего времени, { $time } из { $total }, ушло на приём «{ $technique }».
review-no-times = Эта игра сохранена без времени ходов.
review-advice = Теперь стоит отработать приём «{ $technique }».
review-move = Ход { $number } из { $total }: { $verdict }
review-line = { $digit } ({ $cell }): { $verdict }
review-line-paused = { $digit } ({ $cell }): { $verdict }, спустя { $time }
review-mistake = ошибка
review-leap = догадка
review-hinted = { $technique }, по подсказке
review-revealed = без вывода, по подсказке
review-pause = Пауза: { $time }
review-easiest = Проще всего было продолжить так:
review-was-reasoned = Цифра { $digit } ({ $cell }) потребовала нескольких шагов. Вот самый сложный:
review-misled = { $technique }, из неверной цифры
review-was-misled = Цифра { $digit } ({ $cell }) следовала из неверной цифры на поле, поэтому не идёт ни в плюс, ни в минус.
review-followed = { $count } на основе неверной цифры
review-cost = Эта партия не окончена, поэтому теперь считается сыгранной с помощью.
review-was-mistake = Цифра { $digit } не подходит в клетку ({ $cell }).
review-was-leap = Цифра { $digit } ({ $cell }) верна, но приёмы, нужные для этого судоку, её ещё не давали. Хорошее чутьё — или вы заглянули дальше.
review-was-clever = Цифра { $digit } ({ $cell }) верна, хотя тогда её давал лишь приём сложнее, чем нужно для этого судоку. Если вы это заметили, браво:
review-was-revealed = Цифру { $digit } ({ $cell }) дала подсказка.
review-key-moments = Ключевые моменты
review-back = К разбору
review-own = { $technique }, ваша находка
review-was-own = Ваша цепочка привела к цифре { $digit } ({ $cell }).

steps-name = Все шаги
steps-searching = Идёт поиск. Выберите шаг, чтобы увидеть его на поле.
steps-found = { $count ->
    [one] Здесь { $count } шаг.
    [few] Здесь { $count } шага.
   *[many] Здесь { $count } шагов.
}
steps-stopped = { $count ->
    [one] Поиск остановлен, найден { $count } шаг.
    [few] Поиск остановлен, найдено { $count } шага.
   *[many] Поиск остановлен, найдено { $count } шагов.
}
steps-cut-short = Лимит вычислений исчерпан ({ $techniques }), так что шагов может быть больше.
steps-stop = Стоп
steps-group = { $technique } ({ $found })
steps-singles = Все одиночки
steps-best = Сначала лучшие
steps-fold = По приёмам
steps-filter-help = Клетка или цифра включает фильтр.
steps-filtered = Шагов в фильтре: { $count } из { $total }. «Стереть» сбрасывает его.
steps-group-finishing = { $technique } ({ $found }), есть решающий шаг
steps-line = { $conclusion } Заполнит клеток: { $cells }.
steps-line-finishing = { $conclusion } Дальше хватит одиночек.

expert-name = Инструменты для профи
expert-automatic = Авто
expert-filter = Фильтр
expert-pairs = Пары
expert-paint = Краска
expert-strong = Сильная
expert-weak = Слабая
expert-bookmark = Метка
expert-go-back = К метке
expert-steps = Шаги
expert-automatic-on = Кандидаты обновляются сами. Коснитесь кандидата в выбранной клетке, чтобы вычеркнуть его.
expert-automatic-off = Теперь вы снова ведёте кандидатов сами.
expert-filter-help = Нажимайте цифры, чтобы фильтровать по ним. «Стереть» сбросит фильтр.
expert-filter-digits = Клетки с { $digits }: { $cells }.
expert-filter-pairs = Клетки с двумя кандидатами: { $cells }.
expert-filter-both = Клетки с двумя кандидатами и с { $digits }: { $cells }.
expert-filter-off = Фильтр выключен.
expert-filtered = в фильтре
expert-paint-help = Коснитесь кандидата или нажмите его цифру, чтобы покрасить; ещё раз — следующий цвет.
expert-strong-help = Выберите двух кандидатов для сильной связи: коснитесь каждого или нажмите его цифру.
expert-weak-help = Выберите двух кандидатов для слабой связи: коснитесь каждого или нажмите его цифру.
expert-no-candidate = Выберите клетку с кандидатом { $digit }.
expert-first-end = Связь начинается с кандидата { $digit } ({ $cell }). Выберите другой конец.
expert-no-end = Связь не проведена.
expert-unlinked = Связь удалена.
expert-erased = В этих клетках больше нет цветных кандидатов и связей.
expert-circle = { $digit } в синем круге
expert-square = { $digit } в оранжевом квадрате
expert-diamond = { $digit } в зелёном ромбе
expert-triangle = { $digit } в фиолетовом треугольнике
expert-uncolored = { $digit } без цвета
expert-strong-link = сильная связь от { $digit } к { $other } ({ $cell })
expert-weak-link = слабая связь от { $digit } к { $other } ({ $cell })
expert-bookmarked = Метка { $number } поставлена. Кнопка «К метке» вернёт сюда.
expert-went-back = Вы у метки { $number }. Нажмите «К метке» ещё раз, чтобы удалить её.
expert-unmarked = Метка удалена.
expert-no-bookmark = Меток нет. Чтобы поставить, нажмите «Метка».
expert-false-link = { $link }, неверная

read-too-large = Файл больше допустимых 20 МБ.
read-unreadable = Не удалось открыть файл.
read-refused = Не удалось прочитать это как судоку. { $cause }
read-skipped = Не удалось прочитать { $count } судоку. { $cause }

editor-title = Своё судоку
editor-read = Вот что удалось прочитать
editor-numbered = Судоку { $number } из { $total }
editor-edit = Править исходные
editor-play = Решать судоку
editor-pick-another = Выбрать другое
editor-givens = Исходные
editor-back = К редактору
editor-fix-first = Совет 1
editor-fix-second = Совет 2
editor-fix-third = Совет 3
editor-redundant = Есть лишние?
editor-minimal = Лишних исходных цифр нет: без любой из них решений будет несколько.
editor-redundant-at = { $count ->
    [one] Отмечена { $count } лишняя исходная цифра: { $cells }. Убрать одну можно, а больше — не всегда.
    [few] Отмечены { $count } лишние исходные цифры: { $cells }. Убрать одну можно, а больше — не всегда.
   *[many] Отмечено { $count } лишних исходных цифр: { $cells }. Убрать одну можно, а больше — не всегда.
}
editor-mend-first = Перед игрой исправьте исходные цифры.
editor-leave = Выйти

picture-take = Сделать снимок
picture-choose = С картинки
picture-reading = Читаем картинку на этом устройстве…
picture-check = Сравните с картинкой.
picture-unsure = Сверьте отмеченные клетки с картинкой: { $cells }.
picture-which = Какие из этих цифр исходные?
picture-press = По картинке этого не видно. Нажмите на отмеченную цифру, чтобы сменить её вид.
picture-givens = Исходные: { $cells }.
picture-entries = Ваши: { $cells }.
picture-settled = Всё верно
picture-swap = Сменить все
picture-enlarge = Выровненная картинка. Нажмите, чтобы увеличить.
picture-whole = Выровненная картинка
picture-undecodable = Этот браузер не может открыть картинку. Возможно, она повреждена или в формате вроде HEIC. Попробуйте её снимок экрана.
picture-too-large = Картинка больше допустимых 64 МБ или 110 мегапикселей.
picture-other-size = Похоже, это поле { $rows }×{ $columns }. Читается только целое поле 9×9.
picture-cut-off = Часть поля не попала в кадр.
picture-no-grid = Поле не найдено.
picture-drag = Перетащите четыре угла на углы поля или сделайте новый снимок: сверху, в фокусе, чтобы поле целиком попало в кадр.
picture-no-digits = Между этими углами судоку не найдено.
picture-corners = Где поле?
picture-corner = Угол { $number }: перетащите или двигайте стрелками
picture-read = Прочитать поле

verdict-empty = Выберите клетку и введите исходные цифры.
verdict-solved = Это судоку уже решено.
verdict-rated = Решение одно, исходных цифр: { $givens }. Сложность — { $rating }: { $level }.
verdict-rated-above = Решение одно, исходных цифр: { $givens }. Сложность выше { $rating }: как минимум «{ $level }».
verdict-clash = Есть противоречие: { $clash }.
verdict-two-typos = Решения нет, и ни одна правка сама по себе не даёт единственного: ищите две опечатки.
verdict-typo = Решения нет. Сравните с оригиналом, начиная с самого вероятного:
verdict-change = { $number }. Может, в клетке ({ $cell }) стоит { $digit }?
verdict-add = { $number }. Может, в клетке ({ $cell }) пропущена цифра { $digit }?
verdict-remove = { $number }. Может, клетка ({ $cell }) пустая?
verdict-move = { $number }. Может, цифра из клетки ({ $from }) должна стоять в клетке ({ $to })?
verdict-swap = { $number }. Может, перепутаны клетки ({ $one }) и ({ $other })?
verdict-several = Решений несколько, нужно больше исходных цифр. Два решения различаются в отмеченных клетках: { $cells }.
verdict-so-far = Исходных цифр пока: { $count }.
verdict-fix-erase = { $cell } пусто

new-game-daily-solved = Судоку дня решено: { $level }
new-game-own = Своё судоку
new-game-type = Ввести вручную
new-game-file = Открыть файл
new-game-paste = Вставить судоку
new-game-paste-here = Или вставьте сюда
new-game-read = Прочитать текст
new-game-collections = Сборники
new-game-about-up-to = В судоку понадобится выбранный приём и ни один из тех, что идут после него.
new-game-today = Сегодня
new-game-daily = Решать судоку дня: { $level }
new-game-daily-started = Продолжить судоку дня: { $level }
new-game-start = Начать новое судоку

saved-unfinished = Начатые
saved-finished = Завершённые
saved-to-go = { $count ->
    [one] Осталась { $count } клетка · { $time }
    [few] Осталось { $count } клетки · { $time }
   *[many] Осталось { $count } клеток · { $time }
}
saved-solved = Решено за { $time }
saved-more = Показать ещё
saved-delete = Удалить
saved-deleted = Удалено: { $game }
saved-bring-back = Восстановить
saved-gone = Это здесь больше не хранится.
saved-export = Экспортировать всё
saved-import = Импортировать
saved-where = Игры, статистика и настройки хранятся только в этом браузере. Экспорт перенесёт их в другой.
saved-name = { $game } · { $date }
saved-current = Текущая игра
saved-drafts = В редакторе
saved-find = Найти игру
saved-none = Нет игры с таким названием, уровнем, источником или датой.
saved-review-helps = Разбор (считается помощью)
saved-partial = Хранилище не удалось прочитать, поэтому копия неполная. В ней нет сохранённого раньше, только то, что ждёт сохранения (игр: { $games }).

import-working = Идёт импорт…
import-added = { $count ->
    [one] Добавлена { $count } игра.
    [few] Добавлены { $count } игры.
   *[many] Добавлено { $count } игр.
}
import-continued = Объединено игр, продолживших ваши копии: { $count }.
import-diverged = Игр, которые шли отдельно и сохранены рядом с вашими копиями: { $count }.
import-known = { $count ->
    [one] { $count } игра уже была здесь.
    [few] { $count } игры уже были здесь.
   *[many] { $count } игр уже было здесь.
}
import-unread = { $count ->
    [one] Не прочитан и отложен { $count } элемент. Среди отложенного: { $names }
    [few] Не прочитано и отложено { $count } элемента. Среди отложенного: { $names }
   *[many] Не прочитано и отложено { $count } элементов. Среди отложенного: { $names }
}
import-newer = Эта резервная копия из более новой версии. Обновите страницу и попробуйте снова.
import-damaged = Заголовок копии повреждён, ничего не импортировано.
import-not-stored = Хранилище недоступно, ничего не импортировано.
import-no-room = В хранилище нет места для копии, ничего не импортировано.
import-lacks = В файле не хватает записей: { $count }.
import-cut-short = Файл оборван, последних записей может не хватать.
import-settings = Настройки взяты из копии: здесь своих не было.

picker-read = Прочитано { $count } судоку. { $warning }
picker-find = Номер или название
picker-puzzle = Судоку { $number }
picker-puzzle-solved = Судоку { $number }, решено
picker-pasted = Вставленные судоку
picker-progress = Решено { $solved } из { $total }
picker-next-puzzle = Следующее судоку
picker-print = Напечатать буклет
picker-remove = Удалить сборник
picker-keep = Сохранить сборник
picker-not-kept = Хранилище недоступно или заполнено, поэтому сборник не сохранён.
picker-page = Страница { $page } из { $pages }
picker-previous = Предыдущая страница
picker-next = Следующая страница

statistics-level = Уровень
statistics-solved = Решено
statistics-best = Рекорд
statistics-average = Среднее
statistics-helped = С помощью
statistics-latest = Последние результаты
statistics-no-times = Решите судоку этого уровня, и время появится здесь.
statistics-chart = От старых к новым: { $times }
statistics-streak = Серия дней
statistics-reasoning = { $count ->
    [one] Ваша логика за { $count } последнюю игру
    [few] Ваша логика за { $count } последние игры
   *[many] Ваша логика за { $count } последних игр
}
statistics-technique = Приём
statistics-digits = Найдено
statistics-each = Ср. время
statistics-missed = Упущено
statistics-slips = Ошибок: { $mistakes }. Догадок: { $leaps }.
statistics-best-streak = Лучшая серия
statistics-empty = Решите судоку, и здесь появятся ваше время, серия и их динамика.
statistics-legend = Пустая точка — игра с помощью. Линия — среднее из пяти.
statistics-records = Рекорд и среднее — по целым судоку, решённым с первой попытки без помощи.

settings-theme = Тема
settings-system = Системная
settings-light = Светлая
settings-dark = Тёмная
settings-notation = Запись в подсказках
settings-words = Словами
settings-coordinates = r1c2
settings-eureka = Eureka
settings-digit-first = Сначала цифра: выберите цифру, затем касайтесь клеток
settings-clear-notes = Убирать поставленную цифру из соседних пометок
settings-highlight-units = Затенять выбранные строку, столбец и блок
settings-highlight-digit = Подсвечивать выбранную цифру
settings-mark-repeats = Отмечать повторы при вводе
settings-mark-mistakes = Отмечать цифры, не совпадающие с решением (считается помощью)
settings-count-digits = Показывать, сколько осталось каждой цифры
settings-show-clock = Показывать таймер
settings-keys-anywhere = Клавиши работают, даже когда поле не в фокусе
settings-keep-awake = Не гасить экран во время игры
settings-more-tools = Больше инструментов: пометки в центре, цвета, заполнение пометок
settings-expert-tools = Инструменты для профи: фильтры, связи, метки, все шаги
settings-brief-labels = Краткие названия клеток для программ чтения с экрана
settings-about-techniques = Подсказки, «Ход решения» и «Все шаги» используют только отмеченные приёмы.
settings-playing = Игра
settings-board = Подсветка
settings-tools = Инструменты
settings-device = Экран и клавиатура

share-puzzle = Судоку
share-position = Моя позиция
share-link = Ссылка
share-copy-link = Копировать ссылку
share-qr-code = Ссылка в виде QR-кода
share-others = Для форумов и других программ
share-line = Копировать строкой
share-grid = Копировать таблицей
share-pencil-marks = Копировать кандидатов
share-picture = Сохранить как SVG
share-not-copied = Браузер не разрешил копирование. Выделите текст и скопируйте его сами.
share-png = Сохранить как PNG
share-embed = Код для сайта
share-no-picture = Браузер не смог создать картинку.

print-this = Напечатать это судоку
print-puzzle = Это судоку
print-new = Новые судоку
print-collection = Сборник
print-levels = Уровни: один или несколько
print-first = Начать с номера (от 1 до { $most })
print-count = Сколько судоку (до { $most })
print-title = Заголовок
print-per-page = Судоку на странице
print-booklet = Напечатать буклет
print-making = Готовим страницы: { $done } из { $total }
print-caption = Судоку · { $level }
print-puzzle-caption = Судоку { $number } · { $level }
print-answer-caption = Ответ { $number } · { $level }
print-out-of-range = Введите целое число от 1 до { $most }.
print-flawed = Судоку без единственного решения: { $count }. Ответов к ним не будет.
print-drills = Упражнения
print-worksheet = Напечатать задания
print-technique = Приём
print-by-level = Любой, по уровню
print-set = Набор (от 1 до { $most }): в каждом свои задачи
print-candidates = Кандидаты
print-name-line = Строка для имени
print-name = Имя:
print-codes = QR-коды, открывающие задачи с подсказками
print-answers = Ответы на отдельных листах
print-place-caption = { $number }. Поставьте одну цифру
print-remove-caption = { $number }. Уберите кандидата
print-step-caption = { $number }. { $conclusion }

keys-digits = От 1 до 9
keys-enter = Поставить цифру
keys-shift-digit = Shift + цифра
keys-note = Добавить или убрать пометку в углу
keys-delete = Delete, Backspace, 0
keys-arrows = Стрелки
keys-move = Перемещение; с Shift — выбор нескольких клеток
keys-home = Home, End, Page Up, Page Down
keys-edge = Перейти к краю
keys-space = Пробел, Enter
keys-press = Нажать клетку; дважды — поставить её единственную пометку
keys-control-a = Ctrl + A
keys-select-all = Выбрать все клетки
keys-n = N или X, C, V
keys-modes = Пометки в углах, пометки в центре, цвета
keys-z = Z
keys-digit-mode = Вернуться к цифрам
keys-f = F
keys-fill = Заполнить все пометки
keys-control-z = Ctrl + Z, Ctrl + Y
keys-undo = Отменить, вернуть
keys-h = H, A
keys-hint = Подсказка, применить подсказку
keys-p = P
keys-escape = Esc
keys-leave = Закрыть или снять выделение
keys-question = ?
keys-list = Этот список
keys-shifted = Shift + { $letter }
keys-automatic = Автоматические кандидаты
keys-filter = Фильтр по цифрам
keys-pairs = Фильтр клеток с двумя кандидатами
keys-paint = Красить кандидатов
keys-strong = Проводить сильные связи
keys-weak = Проводить слабые связи
keys-bookmark = Поставить метку на позиции
keys-go-back = Вернуться к метке
keys-chain = Начертить цепочку с проверкой
keys-why = Узнать, почему цифра подходит или нет

source-generated = Создано Ninefold
source-link = По ссылке
source-typed = Введено вручную
source-read = Из файла или текста
source-picture = Из изображения
source-collected = Из сборника
source-brought = Своё судоку

install-offer = Ninefold можно установить и играть без сети.
install-now = Установить
install-keep = На экране «Домой» ваши игры не пропадут.
install-how = Как
install-decline = Нет, спасибо
install-title = На экран «Домой»
install-why = Safari удаляет данные сайта, если не заходить семь дней. На экране «Домой» у Ninefold своё хранилище, и оно остаётся.
install-export = Сохраните игры в файл.
install-add = В меню «Поделиться» браузера выберите «На экран „Домой“», а на Mac — «Добавить в Dock».
install-import = Откройте Ninefold оттуда и выберите файл: «Мои игры», «Импортировать».

chain-name = Цепь
chain-help = Выбирайте кандидатов по порядку, начиная с сильной связи. Для группы выделите её клетки.
chain-link-holds = Связь верна. Пока ничего не доказано.
chain-proves-nothing = Все связи верны, но здесь цепочка ничего не исключает.
chain-proves = { $technique }: { $conclusion }
chain-apply = Применить цепочку
chain-clear = Стереть связи
chain-cleared = Связи стёрты.
chain-write = Вставить цепочку
chain-title = Проверка записанной цепочки
chain-about = Вставьте или введите её в нотации Eureka, как на форумах: { $example }
chain-check = Проверить
chain-draw = Начертить цепочку
chain-leave = Не чертить

why-name = Почему?
why-other = Почему не…?
why-which = Выберите клетку и нажмите цифру, чтобы узнать, почему она подходит или нет. Это считается помощью.
why-digit = Почему { $digit }?
why-not-digit = Почему не { $digit }?
why-title = { $question } { $technique }
why-step = { $question } Шаг { $number } из { $total }: { $technique }
