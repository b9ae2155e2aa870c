# Model-written, and not reviewed by a native speaker.

start-loading = Carregando…
start-cut-short = Não foi possível carregar o jogo: o script de início está ausente ou incompleto. Recarregue a página.
start-failed = Não foi possível carregar o jogo. Verifique sua conexão e recarregue a página. É preciso um navegador com WebAssembly, de 2023 ou mais recente.

header-name = Ninefold
header-pause = Pausar
header-resume = Continuar
header-helped = Conta como com ajuda
header-full-game = Abrir no Ninefold

level-beginner = Iniciante
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-expert = Mestre
level-extreme = Extremo
level-unrated = Próprio
level-daily = Diário: { $level }
level-about-beginner = Muitos números fáceis
level-about-easy = Basta olhar com atenção
level-about-medium = Anotar já ajuda
level-about-hard = Padrões nas anotações
level-about-expert = Cadeias de deduções
level-about-extreme = Cadeias longas e ramos

color-red = vermelho
color-orange = laranja
color-yellow = amarelo
color-green = verde
color-teal = turquesa
color-blue = azul
color-purple = roxo
color-pink = rosa
color-gray = cinza

number-two = duas
number-three = três
number-four = quatro
number-five = cinco
number-six = seis
number-seven = sete
number-eight = oito
number-nine = nove
number-decimal = { $whole },{ $tenths }

list-cell = linha { $row }, coluna { $column }
list-next = { $list }, { $item }
list-next-clause = { $list }; { $item }
list-last = { $list } e { $item }
list-more-cells = { $cells }, e em mais { $more }

cell-board = Tabuleiro de sudoku
cell-label = Linha { $row }, coluna { $column }, { $content }
cell-brief-label = { $content }, L{ $row } C{ $column }
cell-empty = vazia
cell-hidden = oculta
cell-given = { $label }, número inicial
cell-notes = { $label }, anotações { $digits }
cell-center-notes = { $label }, anotações centrais { $digits }
cell-repeated = { $label }, repetido
cell-wrong = { $label }, errado
cell-marked = { $label }, marcada
cell-colored = { $label }, em { $color }

change-entered = { $digit } colocado na { $cell }.
change-emptied = Célula esvaziada: { $cell }.
change-marks = Marcas alteradas na { $cell }.
change-cells = { $count ->
    [one] { $count } célula alterada.
   *[other] { $count } células alteradas.
}
change-entered-repeat = { $digit } escrito na { $cell }. Está repetido.
change-noted = Anotação { $digits } posta na { $cell }.
change-struck = Anotação { $digits } tirada da { $cell }.
change-drawings = Mudou um desenho, um marcador ou o Auto.
change-given = O número na { $cell } é inicial.
change-nothing = Nada mudou na { $cell }.

mode-digits = Números.
mode-corner = Anotações de canto.
mode-center = Anotações centrais.
mode-colors = Cores.

keypad-name = Teclado numérico
keypad-left = mais { $count }
keypad-repeated = repete

tool-undo = Desfazer
tool-redo = Refazer
tool-erase = Apagar
tool-notes = Anotar
tool-hint = Dica
tool-more = Mais
tool-center = Centro
tool-color = Cor
tool-fill-notes = Anotar tudo
tool-clear-notes = Limpar anotações
tool-expert = Avançado
tool-blank = Vazia
tool-clear-all = Limpar
tool-own = Os meus
tool-switch = Trocar
tool-insert = Avançar
tool-remove = Recuar

message-name = Mensagens
message-working = Calculando…
message-stop = Cancelar
message-cells-named = { " " }({ $cells })

notice-not-saved = O armazenamento falhou e suas jogadas ainda não foram salvas. Tentando de novo.
notice-not-read = Não foi possível ler seus dados salvos. Tente de novo ou recarregue a página.
notice-export = Exportar
notice-newer-save = Um jogo salvo em uma versão mais nova foi posto à parte. Ele é incluído ao exportar.
notice-damaged-save = Um jogo salvo danificado foi posto à parte. Ele é incluído ao exportar.
notice-no-worker = O processo em segundo plano falhou, então não há dicas. “Novo jogo” usa sudokus embutidos.
notice-needs-worker = Isso depende do processo em segundo plano, que falhou. Tente recarregar a página.
notice-not-loaded = Não foi possível carregar essa parte do jogo. Verifique a conexão e tente de novo.
notice-not-copied = O navegador não permitiu copiar.
notice-update = Uma nova versão está pronta.
notice-reload = Recarregar
notice-copied = Copiado.
notice-blocked = Este navegador bloqueia o armazenamento e suas jogadas não são salvas. Permita os dados do site ou exporte.
notice-full = O armazenamento está cheio e suas jogadas não são salvas. Libere espaço ou exporte.
notice-lost = A conexão com o armazenamento caiu e suas jogadas ainda não foram salvas. Recarregue a página.
notice-newer = Uma versão mais nova assumiu seus jogos. Recarregue a página para continuar salvando.
notice-not-kept = Suas jogadas não ficam guardadas se você sair desta página.

play-idle = { $count ->
    [one] Falta { $count } célula.
   *[other] Faltam { $count } células.
}
play-new = { $count ->
    [one] Falta { $count } célula. Preencha cada linha, coluna e bloco de 1 a 9.
   *[other] Faltam { $count } células. Preencha cada linha, coluna e bloco de 1 a 9.
}
play-resumed = { $count ->
    [one] Que bom que voltou: falta { $count } célula.
   *[other] Que bom que voltou: faltam { $count } células.
}
play-select-first = Primeiro selecione uma célula.
play-nothing-to-undo = Não há nada para desfazer.
play-nothing-to-redo = Não há nada para refazer.
play-nothing-to-restart = Você ainda está no começo.
play-restart = Recomeçar
play-restarted = Nova tentativa, que não vale recorde. “Desfazer” volta à anterior.
play-paused = Em pausa. Toque em qualquer célula para continuar.
play-full-but-wrong = A grade está cheia, mas um número se repete. Os botões de checar mostram onde.
play-already-solved = Este sudoku já está resolvido.
play-solved = Resolvido. “Desfazer” tira os números, mas continua contando como com ajuda.
play-corrected = { $count ->
    [one] Resolvido, com { $count } número corrigido: { $cells }. Conta como com ajuda.
   *[other] Resolvido, com { $count } números corrigidos: { $cells }. Conta como com ajuda.
}
play-won = Resolvido em { $time }. Muito bem!
play-won-with-help = Resolvido em { $time }, com ajuda. Muito bem!
play-won-replay = Resolvido em { $time }, em nova tentativa. Muito bem!
play-won-by-solve = Resolvido com a ajuda de “Resolver”.
play-another = Jogar outro
play-won-partly = Resolvido em { $time }, a partir de um jogo começado, então sem recorde. Muito bem!
play-costs-streak = Depois de “Resolver”, este sudoku diário não conta para a sua sequência, mesmo se você desfizer.
play-keep-playing = Continuar jogando
play-solve-anyway = Resolver mesmo assim

check-rows = Checar linhas
check-columns = Checar colunas
check-subgrids = Checar blocos
check-solve = Resolver
check-rows-ok = As linhas estão certas.
check-columns-ok = As colunas estão certas.
check-subgrids-ok = Os blocos estão certos.
check-rows-repeat = As linhas não estão certas: { $clashes }.
check-columns-repeat = As colunas não estão certas: { $clashes }.
check-subgrids-repeat = Os blocos não estão certos: { $clashes }.
check-rows-unfinished = { $count ->
    [one] As linhas ainda não estão prontas: nada se repete, mas a linha { $numbers } tem células vazias.
   *[other] As linhas ainda não estão prontas: nada se repete, mas as linhas { $numbers } têm células vazias.
}
check-columns-unfinished = { $count ->
    [one] As colunas ainda não estão prontas: nada se repete, mas a coluna { $numbers } tem células vazias.
   *[other] As colunas ainda não estão prontas: nada se repete, mas as colunas { $numbers } têm células vazias.
}
check-subgrids-unfinished = { $count ->
    [one] Os blocos ainda não estão prontos: nada se repete, mas o bloco { $numbers } tem células vazias.
   *[other] Os blocos ainda não estão prontos: nada se repete, mas os blocos { $numbers } têm células vazias.
}
check-row-clash = a linha { $number } tem o { $digit } { $often } vezes (colunas { $places })
check-column-clash = a coluna { $number } tem o { $digit } { $often } vezes (linhas { $places })
check-subgrid-clash = o bloco { $number } tem o { $digit } { $often } vezes ({ $places })
check-place = linha { $row } coluna { $column }

flaw-clash = Este sudoku tem um conflito: { $clash }. Observe: { $cells }.
flaw-no-solution = Este sudoku não tem solução: não dá para completar a grade mantendo todos os seus números.
flaw-several-solutions = Este sudoku tem várias soluções, então precisa de mais números iniciais.

link-no-puzzle = Não foi possível abrir o link: ele não contém um sudoku.
link-newer = Não foi possível abrir o link: ele foi criado por uma versão mais nova do Ninefold.
link-length = { $count ->
    [one] Não foi possível abrir o link: o sudoku tem { $count } célula, e não 81.
   *[other] Não foi possível abrir o link: o sudoku tem { $count } células, e não 81.
}
link-character = Não foi possível abrir o link: “{ $character }” não é um número nem um ponto.
link-damaged = Não foi possível abrir o link: ele está danificado e pode ter sido cortado.
link-offer = Seu jogo continua. O link contém outra posição.
link-see = Ver a posição do link
link-shown = Esta é a posição do link. Seu jogo está em “Jogos salvos”.

aloud-name = Leitura do tabuleiro
aloud-read-row = Ler linha
aloud-read-column = Ler coluna
aloud-read-subgrid = Ler bloco
aloud-find-digit = Procurar um número
aloud-cells-left = Células restantes
aloud-next-empty = Próxima célula vazia
aloud-next-subgrid = Próximo bloco
aloud-next-repeat = Próxima repetição
aloud-next-marked = Próxima célula marcada
aloud-go-to = Ir para uma célula
aloud-row = Linha { $number }: { $cells }. Faltam: { $missing }.
aloud-column = Coluna { $number }: { $cells }. Faltam: { $missing }.
aloud-subgrid = Bloco { $number }: { $cells }. Faltam: { $missing }.
aloud-blanks = { $count ->
    [one] vazia
   *[other] { $count } vazias
}
aloud-none = nenhum
aloud-left = Células restantes: { $count }.
aloud-nowhere = Não há nenhum { $digit } no tabuleiro.
aloud-everywhere = O { $digit } está em: { $cells }. Não falta em nenhum bloco.
aloud-places = { $count ->
    [one] O { $digit } está em: { $cells }. Falta no bloco { $numbers }.
   *[other] O { $digit } está em: { $cells }. Falta nos blocos { $numbers }.
}
aloud-which-digit = Qual número? Tecle-o.
aloud-which-row = Qual linha? Tecle o número dela.
aloud-which-column = Linha { $row }. Qual coluna?
aloud-here = Você está na { $cell }.
aloud-no-empty = Não há células vazias.
aloud-no-repeat = Nenhum número se repete.
aloud-no-marked = Nenhuma dica, checagem ou filtro marca uma célula.

dialog-calendar = Calendário
dialog-up-to = Nada mais difícil que…
dialog-techniques = Técnicas para as dicas
dialog-menu = Menu
dialog-new-game = Novo jogo
dialog-saved = Jogos salvos
dialog-statistics = Estatísticas
dialog-settings = Configurações
dialog-keys = Teclas
dialog-learn = Aprender
dialog-picker = Escolha um sudoku
dialog-share = Compartilhar
dialog-print = Imprimir
dialog-course = Curso
dialog-this-game = Este jogo

language-name = Português (Brasil)
language-title = Idioma
language-automatic = O do navegador
language-unreviewed = As traduções foram escritas por um modelo de linguagem, e nenhum falante nativo as revisou.

button-close = Fechar

hint-more = Toque em “Dica” de novo para saber mais.
hint-apply = Aplicar dica
hint-needs-one-solution = As dicas precisam de um sudoku com solução única.
hint-mistake = { $count ->
    [one] Há um erro no tabuleiro. Toque em “Dica” para vê-lo.
   *[other] Há mais de um erro no tabuleiro. Toque em “Dica” para vê-los.
}
hint-mistake-at = { $count ->
    [one] O número na { $cells } está errado. “Aplicar dica” o apaga, mas outras jogadas podem depender dele.
   *[other] Estes números estão errados: { $cells }. “Aplicar dica” os apaga, mas outras jogadas podem depender deles.
}
hint-note-missing = { $count ->
    [one] Falta uma anotação: você riscou um número correto. Toque em “Dica” para ver onde.
   *[other] Faltam anotações em mais de uma célula: você riscou números corretos. Toque em “Dica” para ver onde.
}
hint-note-missing-at = { $count ->
    [one] Falta uma anotação na { $cells }: o número que vai ali. “Aplicar dica” repõe os candidatos.
   *[other] Falta anotar o número correto nestas células: { $cells }. “Aplicar dica” repõe os candidatos.
}
hint-go-back = Voltar a antes do erro
hint-went-back = { $count ->
    [one] Você voltou { $count } jogada, até logo antes do erro.
   *[other] Você voltou { $count } jogadas, até logo antes do erro.
}
hint-erased = { $count ->
    [one] O erro veio com a posição, então só esse número foi apagado.
   *[other] O primeiro erro veio com a posição, então só os { $count } números errados foram apagados.
}
hint-out-of-budget = O orçamento da busca acabou antes de ela achar o próximo passo.
hint-out-of-techniques = As técnicas que você permite não encontram o próximo passo.
hint-no-worker = As dicas dependem do processo em segundo plano.
hint-reveal = “Aplicar dica” vai revelar o número na { $cell }.
hint-part-title = { $title }, parte { $part } de { $parts }
hint-in-parts = Por partes
hint-part = { $part } de { $parts }
hint-part-back = Parte anterior
hint-part-forward = Próxima parte

tour-walkthrough = Passo a passo
tour-working = Buscando todo o caminho lógico a partir daqui.
tour-step = Passo { $number } de { $total }: { $technique } ({ $rating })
tour-plot = Passo, em um gráfico de dificuldade
tour-solved = Resolvido
tour-solved-text = Todas as células foram preenchidas, só com lógica.
tour-stopped = A lógica para aqui
tour-out-of-budget = A busca pelo próximo passo esgotou seu orçamento.
tour-out-of-techniques = Nenhuma técnica permitida nas dicas encontra o próximo passo.
tour-steps = Passos
tour-line = { $number }. { $technique } ({ $rating })
tour-line-hardest = { $number }. { $technique } ({ $rating }), o passo mais difícil
tour-summary = Resumo
tour-rated = A dificuldade do sudoku é { $rating }: { $level }.
tour-rated-above = A dificuldade do sudoku passa de { $rating }: no mínimo { $level }.
tour-hardest = O passo mais difícil é o { $number }: { $technique }.
tour-count = { $technique } ×{ $times }
tour-counts = Técnicas: { $counts }.
tour-play-on = Jogar daqui
tour-playing-on = Este é um novo jogo a partir daquele passo. O seu está em “Jogos salvos”.
tour-copy-step = Copiar passo
tour-copy-path = Copiar tudo
tour-previous = Anterior
tour-next = Próximo
tour-lesson = Lição
tour-lessons = Lições
tour-about-lessons = Cada lição mostra um exemplo real. Seu jogo fica esperando.
tour-back-to-hint = Voltar à dica
tour-back-to-game = Voltar ao jogo
tour-again = Primeiro passo
tour-short-path = Caminho curto
tour-plain-path = Caminho fácil
tour-hard-steps = Os passos difíceis
tour-picture = Imagem

train-name = Treinar
train-rating = Sua pontuação
train-start = Começar
train-back = Voltar ao treino
train-today = A série de hoje
train-first = Dez exercícios descobrem o seu nível. Em cada um você faz uma jogada e depois vê o passo que a justifica.
train-how = Um empurrão custa metade dos pontos. O que você errar volta em outros dias.
train-plan = Cerca de dez minutos. Feitos até agora: { $done } de { $total }.
train-due = Erros anteriores para rever: { $count }.
train-tomorrow = Erros para rever até amanhã: { $count }.
train-done = A série de hoje está completa
train-summary = Você resolveu { $solved } de { $total }, em { $time }.
train-more = Por hoje basta, mas você pode continuar.
train-missed = Para rever
train-placing = Buscando seu nível: { $done } de { $total }
train-progress = Hoje: { $done } de { $total }
train-extra = A série de hoje e mais { $more }
train-plot = De { $first } no dia 1 a { $last } no dia { $day }
train-no-plot = Depois do nivelamento, sua pontuação aparece aqui, dia a dia.
train-families = Sua pontuação por família
train-weakest = Sua técnica mais fraca
train-learn-next = Aprenda a seguir

rush-name = Corrida
rush-about = Três minutos de exercícios cada vez mais difíceis, ou até { $misses } erros
rush-left = Tempo restante
rush-score = Acertos: { $score }. Erros: { $misses }.
rush-over = Fim da corrida. Acertos: { $score }
rush-record = É o seu novo recorde.
rush-best = Seu recorde é { $score }.
rush-again = Correr de novo

drill-place = Coloque um número: selecione a célula e toque nele.
drill-remove = Elimine um candidato: selecione a célula e toque nele. Uma célula preenchida destaca o seu número.
drill-nudge = Empurrão
drill-nudged = Com um empurrão: { $technique }
drill-no-note = Não há um { $digit } pequeno na { $cell }.
drill-does-not-go = O { $digit } não vai na { $cell }.
drill-must-stay = O { $digit } não pode ser eliminado da { $cell }, pois o lugar dele é ali.
drill-unproved = Por acaso você acertou sobre o { $digit } na { $cell }, mas nenhum passo deste nível prova isso sozinho.
drill-returned = Você já errou esta posição. Ela voltou girada e com outros números.

learn-techniques = Todas as técnicas
learn-untried = Ainda não tentada
learn-lately = Acertos recentes: { $right } de { $tried }
learn-mastered = Dominada
learn-example = { $technique }: como encontrar, exemplo { $number }
learn-your-turn = Aqui está outro. Procure você mesmo antes de seguir.

lens-nearly-full = Percorra as linhas, colunas e blocos em busca dos que têm uma só lacuna.
lens-copies = Escolha um número, aqui o { $digit }, e ache todas as suas ocorrências.
lens-crossing = Escolha uma célula cuja linha, coluna e bloco reúnam muitos números diferentes.
lens-short-cells = Em uma linha, coluna ou bloco de cada vez, separe as células com no máximo { $most } candidatos.
lens-scarce-digits = Em uma linha, coluna ou bloco de cada vez, separe os números com no máximo { $most } posições.
lens-one-digit = Olhe um número de cada vez: estas são todas as posições do { $digit }.
lens-one-unit = Pare onde as posições dele ficam ao mesmo tempo em um bloco e em uma linha ou coluna.
lens-short-lines = Fique com as linhas ou colunas em que ele tem no máximo { $most } posições e veja quais se alinham.
lens-two-places = Veja onde o { $digit } tem só duas posições e procure pontas que se enxergam.
lens-pairs = Comece pelas células que têm só dois candidatos.
lens-twins = Entre elas, procure o mesmo par repetido.
lens-pairs-with = Pegue as que têm um número em comum, aqui o { $digit }, e tente ligar duas delas por outras células.

practice-start = Praticar
practice-show-answer = Ver resposta
practice-title = Prática: { $technique }
practice-found = Você achou: { $technique }
practice-answer = A resposta: { $technique }
practice-find = Encontre o padrão neste tabuleiro.
practice-find-last = Encontre uma linha, uma coluna ou um bloco com só uma célula vazia.
practice-find-place = Encontre um número com um só lugar possível em alguma linha, coluna ou bloco.
practice-find-digit = Encontre uma célula em que só cabe um número.
practice-find-note = Encontre uma célula com uma só anotação.
practice-place = Selecione a célula e toque no número que vai nela.
practice-remove = Selecione uma célula que perde um candidato e toque nesse número.
practice-other-technique = Ainda não: você acertou sobre o { $digit } na { $cell }, mas é preciso outra técnica para provar.
practice-missing = Não há exemplo dessa técnica.

rules-title = As regras
rules-text =
    Um sudoku começa com alguns números iniciais. Preencha as outras células com números de 1 a 9.
    Só há um jeito de fazer isso, e você nunca precisa somar nem chutar.
rules-rows = Linhas
rules-rows-text = Cada uma das nove linhas deve ter cada número uma vez.
rules-columns = Colunas
rules-columns-text = O mesmo vale para as nove colunas.
rules-subgrids = Blocos
rules-subgrids-text =
    E para cada bloco: um quadrado de nove células entre traços grossos. Eles são numerados como as teclas de um telefone, então este é o bloco 1.
    Linhas, colunas e blocos são chamados de unidades.
rules-first-move = Sua primeira jogada
rules-first-move-before = Procure uma unidade com só uma célula vazia e veja qual número falta.
rules-first-move-after = É só isso. Se você empacar, “Dica” mostra onde olhar.

notes-title = Fazendo anotações
notes-text =
    Os números que ainda podem ir em uma célula são seus candidatos. Os sudokus mais difíceis se resolvem por eliminação, então anote-os em tamanho pequeno.
    Toque em “Anotar”, e as teclas passam a fazer anotações. Toque de novo em um número para riscá-lo.
notes-all = Todos os candidatos
notes-all-text =
    “Anotar tudo”, em “Mais”, escreve todos os candidatos para você.
    Depois, cada número que você coloca some das anotações da sua linha, da sua coluna e do seu bloco.
notes-last = A última anotação
notes-last-before = Quando só resta uma anotação em uma célula, esse é o número dela.
notes-last-after = Um toque duplo nessa célula coloca o número.
notes-legend = Como ler uma dica
notes-legend-text =
    As dicas mais difíceis desenham sobre os candidatos, os números pequenos. Um candidato circulado faz parte do padrão ou é suposto verdadeiro. Um em moldura tracejada faz o papel oposto ou é suposto falso. Um riscado pode ser eliminado, e um círculo preenchido é um número a colocar.
    Uma seta contínua leva a um candidato que então deve ser verdadeiro, e uma tracejada, a um que deve ser falso. Um contorno contínuo marca uma unidade de onde parte o raciocínio, e um tracejado, uma em que ele atua. As letras dão nome às células citadas no texto.

course-about = Cada etapa tem uma lição, três exercícios e um sudoku que não exige nada das etapas seguintes. Comece por onde quiser.
course-start = Começar o curso
course-continue = Continuar o curso: { $topic }
course-suggested = Seus jogos sugerem: { $topic }
course-stage = { $number }. { $topic }
course-stage-begun = { $number }. { $topic } (iniciada)
course-solve-cost = Resolver não conclui a etapa. É preciso terminar um sudoku você mesmo, com ou sem dicas.
course-stage-finished = { $number }. { $topic } (etapa concluída)
course-solved = Exercícios resolvidos: { $solved } de { $total }.
course-practiced = Você já pode encarar um sudoku inteiro.
course-skip = Pular para o sudoku
course-puzzle = Jogar o sudoku
course-stage-done = Com isso, você conclui esta etapa.
course-all-done = Com isso, você conclui o curso inteiro.
course-next = Próxima etapa

coach-first = Este é seu primeiro tempo no nível { $level }.
coach-best = É o seu melhor tempo no nível { $level }.
coach-streak = { $count ->
    [one] Sequência diária: { $count } dia.
   *[other] Sequência diária: { $count } dias.
}
coach-daily = O sudoku de hoje no nível { $level } espera por você.
coach-play-daily = Jogar o de hoje
coach-share = Compartilhar resultado
coach-shared = Sudoku Ninefold: { $game }
coach-shared-daily = Sudoku Ninefold: { $game }, { $date }
coach-shared-alone = Resolvido em { $time }, sem ajuda.
coach-shared-helped = Resolvido em { $time }, com ajuda.
coach-shared-replay = Resolvido em { $time }, em nova tentativa.
coach-time = Seu tempo
coach-typical = Típico
coach-faster = Foi { $time } mais rápido que a sua média no nível { $level }.
coach-slower = Foi { $time } acima da sua média no nível { $level }.
coach-shared-partly = Resolvido em { $time }, a partir de um jogo começado.

calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-solved = { $date }, resolvido
calendar-started = { $date }, iniciado
calendar-missed = { $date }, não jogado
calendar-today = { $date }, hoje
calendar-future = { $date }, ainda por vir
calendar-in-streak = { $label }, em uma sequência
calendar-legend = Um visto marca um dia resolvido, e um contorno tracejado, um dia iniciado. Só um sudoku resolvido no próprio dia, em qualquer nível, aumenta a sequência: esses dias ficam sublinhados.

review-name = Análise
review-moves = Suas jogadas
review-plot = Jogada, em um gráfico do tempo gasto
review-nothing = Você não colocou nenhum número por conta própria neste jogo.
review-flawless = { $count ->
    [one] Você colocou { $count } número, e ele seguia a lógica.
   *[other] Você colocou { $count } números, e todos seguiam a lógica.
}
review-placed = { $count ->
    [one] Você colocou { $count } número ({ $slips }).
   *[other] Você colocou { $count } números ({ $slips }).
}
review-mistakes = { $count ->
    [one] { $count } erro
   *[other] { $count } erros
}
review-leaps = { $count ->
    [one] { $count } salto
   *[other] { $count } saltos
}
review-hints = { $count ->
    [one] { $count } com dica
   *[other] { $count } com dicas
}
review-time = O que levou mais tempo ({ $time } de { $total }): { $technique }.
review-no-times = Este jogo foi salvo sem os tempos.
review-advice = Pratique a seguir: { $technique }.
review-move = Jogada { $number } de { $total }: { $verdict }
review-line = { $digit } na { $cell }: { $verdict }
review-line-paused = { $digit } na { $cell }: { $verdict }, após { $time }
review-mistake = erro
review-leap = salto
review-hinted = { $technique }, com dica
review-revealed = salto, com dica
review-pause = Uma pausa de { $time }
review-easiest = Este era o jeito mais fácil de seguir:
review-was-reasoned = O { $digit } na { $cell } exigia vários passos. Este era o mais difícil:
review-misled = { $technique }, a partir de um número errado
review-was-misled = O { $digit } na { $cell } decorria de um número errado no tabuleiro, então não conta a favor nem contra.
review-followed = { $count } a partir de um número errado
review-cost = Este jogo não terminou, então agora conta como jogado com ajuda.
review-was-mistake = O { $digit } não vai na { $cell }.
review-was-leap = O { $digit } na { $cell } está certo, mas nenhuma técnica que este sudoku exige o mostrava ainda. Um bom palpite, ou você enxergou mais longe.
review-was-clever = O { $digit } na { $cell } está certo, mas até ali só algo mais difícil do que este sudoku exige o mostrava. Se você viu isto, parabéns:
review-was-revealed = Uma dica deu o { $digit } na { $cell }.
review-key-moments = Momentos decisivos
review-back = Voltar à análise
review-own = { $technique }, achado seu
review-was-own = A sua própria cadeia levou ao { $digit } da { $cell }.

steps-name = Todos os passos
steps-searching = Buscando. Escolha um passo para desenhá-lo.
steps-found = { $count ->
    [one] Há { $count } passo aqui.
   *[other] Há { $count } passos aqui.
}
steps-stopped = Busca interrompida. Passos encontrados: { $count }.
steps-cut-short = O orçamento acabou para { $techniques }, então pode haver mais.
steps-stop = Parar
steps-group = { $technique } ({ $found })
steps-singles = Jogar os únicos
steps-best = Melhores primeiro
steps-fold = Por técnica
steps-filter-help = Toque em uma célula ou número para filtrar.
steps-filtered = Passos no filtro: { $count } de { $total }. Apagar o remove.
steps-group-finishing = { $technique } ({ $found }), pode terminar o sudoku
steps-line = { $conclusion } Células preenchidas: { $cells }.
steps-line-finishing = { $conclusion } Depois bastam os únicos.

expert-name = Ferramentas avançadas
expert-automatic = Auto
expert-filter = Filtro
expert-pairs = Pares
expert-paint = Pintar
expert-strong = Forte
expert-weak = Fraca
expert-bookmark = Marcar
expert-go-back = Voltar
expert-steps = Passos
expert-automatic-on = Os candidatos se atualizam sozinhos. Na célula selecionada, toque em um para riscá-lo.
expert-automatic-off = Os candidatos voltam a ficar por sua conta.
expert-filter-help = Toque nos números para filtrar por eles. “Apagar” limpa o filtro.
expert-filter-digits = Células com { $digits }: { $cells }.
expert-filter-pairs = Células com dois candidatos: { $cells }.
expert-filter-both = Células com dois candidatos e { $digits }: { $cells }.
expert-filter-off = O filtro está desligado.
expert-filtered = no filtro
expert-paint-help = Toque em um candidato, ou tecle seu número, para colori-lo; repita para mudar a cor.
expert-strong-help = Escolha dois candidatos para uma ligação forte: toque em cada um ou tecle seu número.
expert-weak-help = Escolha dois candidatos para uma ligação fraca: toque em cada um ou tecle seu número.
expert-no-candidate = Selecione uma célula com o candidato { $digit }.
expert-first-end = Uma ligação começa no { $digit } da { $cell }. Escolha a outra ponta.
expert-no-end = Nenhuma ligação foi traçada.
expert-unlinked = Ligação removida.
expert-erased = Essas células não têm mais candidatos coloridos nem ligações.
expert-circle = { $digit } em um círculo azul
expert-square = { $digit } em um quadrado laranja
expert-diamond = { $digit } em um losango verde
expert-triangle = { $digit } em um triângulo roxo
expert-uncolored = { $digit } sem cor
expert-strong-link = ligação forte do { $digit } ao { $other } da { $cell }
expert-weak-link = ligação fraca do { $digit } ao { $other } da { $cell }
expert-bookmarked = Marcador { $number } criado. “Voltar” traz você para cá.
expert-went-back = De volta ao marcador { $number }. Toque em “Voltar” de novo para removê-lo.
expert-unmarked = Marcador removido.
expert-no-bookmark = Não há marcador. Crie um com “Marcar”.
expert-false-link = { $link }, falsa

read-too-large = Esse arquivo passa do limite de 20 MB.
read-unreadable = Não foi possível abrir esse arquivo.
read-refused = Não foi possível ler isso como sudoku. { $cause }
read-skipped = { $count ->
    [one] Não foi possível ler { $count } sudoku. { $cause }
   *[other] Não foi possível ler { $count } sudokus. { $cause }
}

editor-title = Seu próprio sudoku
editor-read = Isto é o que foi lido
editor-numbered = Sudoku { $number } de { $total }
editor-edit = Editar iniciais
editor-play = Jogar este sudoku
editor-pick-another = Escolher outro
editor-givens = Números iniciais
editor-back = Voltar ao editor
editor-fix-first = Opção 1
editor-fix-second = Opção 2
editor-fix-third = Opção 3
editor-redundant = Sobra algum?
editor-minimal = Nenhum número inicial sobra: sem qualquer um deles, há várias soluções.
editor-redundant-at = { $count ->
    [one] O número inicial marcado está sobrando, na { $cells }.
   *[other] Qualquer um dos { $count } números iniciais marcados poderia sair, mas talvez não dois: { $cells }.
}
editor-mend-first = Corrija os números iniciais antes de jogar.
editor-leave = Cancelar

picture-take = Tirar uma foto
picture-choose = De uma imagem
picture-reading = Lendo a imagem neste dispositivo…
picture-check = Compare com a imagem.
picture-unsure = Confira as células marcadas com a imagem: { $cells }.
picture-which = Quais destes são números iniciais?
picture-press = A imagem não mostra isso. Toque em um número marcado para trocá-lo.
picture-givens = Iniciais: { $cells }.
picture-entries = Seus: { $cells }.
picture-settled = Está certo
picture-swap = Trocar todos
picture-enlarge = A imagem, endireitada. Toque para ampliar.
picture-whole = A imagem, endireitada
picture-undecodable = Este navegador não consegue abrir essa imagem. Ela pode estar danificada ou ter um formato como HEIC. Tente uma captura de tela dela.
picture-too-large = Essa imagem passa do limite de 64 MB ou 110 megapixels.
picture-other-size = Essa grade parece ser { $rows }×{ $columns }. Só uma grade 9×9 inteira pode ser lida.
picture-cut-off = Uma parte da grade ficou de fora.
picture-no-grid = Nenhuma grade foi encontrada.
picture-drag = Arraste os quatro cantos até os da grade ou tire outra foto: de cima, em foco, com a grade inteira.
picture-no-digits = Nenhum sudoku foi encontrado entre esses cantos.
picture-corners = Onde está a grade?
picture-corner = Canto { $number }: arraste-o ou use as setas
picture-read = Ler a grade

verdict-empty = Selecione uma célula e digite os números iniciais.
verdict-solved = Esta grade já está resolvida.
verdict-rated = Solução única, com { $givens } números iniciais. A dificuldade é { $rating }: { $level }.
verdict-rated-above = Solução única, com { $givens } números iniciais. A dificuldade passa de { $rating }: no mínimo { $level }.
verdict-clash = Há um conflito: { $clash }.
verdict-two-typos = Não há solução, e nenhuma correção isolada deixa uma única: procure dois erros de digitação.
verdict-typo = Não há solução. Compare com o original, começando pelo mais provável:
verdict-change = { $number }. O número na { $cell } é { $digit }?
verdict-add = { $number }. Falta um { $digit } na { $cell }?
verdict-remove = { $number }. A célula na { $cell } é vazia?
verdict-move = { $number }. O número inicial da { $from } vai na { $to }?
verdict-swap = { $number }. As células ({ $one }) e ({ $other }) estão trocadas?
verdict-several = Há várias soluções, então faltam números iniciais. Duas delas diferem nas células marcadas: { $cells }.
verdict-so-far = { $count ->
    [one] { $count } número inicial até agora.
   *[other] { $count } números iniciais até agora.
}
verdict-fix-erase = { $cell } vazia

new-game-daily-solved = O de hoje está resolvido: { $level }
new-game-own = Seu próprio sudoku
new-game-type = Digitar
new-game-file = Abrir um arquivo
new-game-paste = Colar um sudoku
new-game-paste-here = Ou cole aqui
new-game-read = Ler este texto
new-game-collections = Coleções
new-game-about-up-to = O sudoku exige a técnica que você escolher, e nenhuma das seguintes.
new-game-today = Hoje
new-game-daily = Jogar o de hoje: { $level }
new-game-daily-started = Continuar o de hoje: { $level }
new-game-start = Começar um novo

saved-unfinished = Em andamento
saved-finished = Concluídos
saved-to-go = { $count ->
    [one] Falta { $count } célula · { $time }
   *[other] Faltam { $count } células · { $time }
}
saved-solved = Resolvido em { $time }
saved-more = Mostrar mais
saved-delete = Excluir
saved-deleted = Excluído: { $game }
saved-bring-back = Restaurar
saved-gone = Isso não está mais salvo aqui.
saved-export = Exportar tudo
saved-import = Importar
saved-where = Jogos, estatísticas e ajustes ficam só neste navegador. Exporte para levá-los a outro.
saved-name = { $game } · { $date }
saved-current = Em jogo
saved-drafts = No editor
saved-find = Buscar um jogo
saved-none = Nenhum jogo tem esse nome, nível, origem ou data.
saved-review-helps = Análise (conta como ajuda)
saved-partial = Não foi possível ler o armazenamento, então este backup é parcial. Falta o que foi salvo antes; só há o que espera para ser salvo (jogos: { $games }).

import-working = Importando…
import-added = Jogos adicionados: { $count }.
import-continued = { $count ->
    [one] { $count } foi mesclado, pois continuava sua cópia.
   *[other] { $count } foram mesclados, pois continuavam suas cópias.
}
import-diverged = { $count ->
    [one] { $count } foi mantido ao lado da sua cópia, pois os dois foram jogados em separado.
   *[other] { $count } foram mantidos ao lado das suas cópias, pois foram jogados em separado.
}
import-known = { $count ->
    [one] { $count } já estava aqui.
   *[other] { $count } já estavam aqui.
}
import-unread = { $count ->
    [one] { $count } item não pôde ser lido e foi posto à parte: { $names }
   *[other] { $count } itens não puderam ser lidos e foram postos à parte, entre eles: { $names }
}
import-newer = Essa cópia de segurança é de uma versão mais nova. Recarregue a página e tente de novo.
import-damaged = O cabeçalho desse backup está danificado, então nada foi importado.
import-not-stored = O armazenamento está bloqueado ou falhou, então nada foi importado.
import-no-room = Não há espaço para esse backup, então nada foi importado.
import-lacks = { $count ->
    [one] Falta { $count } item no arquivo.
   *[other] Faltam { $count } itens no arquivo.
}
import-cut-short = O arquivo está cortado, então os últimos itens podem faltar.
import-settings = Os ajustes dele foram adotados, pois você não tinha nenhum aqui.

picker-read = { $count ->
    [one] { $count } sudoku lido. { $warning }
   *[other] { $count } sudokus lidos. { $warning }
}
picker-find = Número ou título
picker-puzzle = Sudoku { $number }
picker-puzzle-solved = Sudoku { $number }, resolvido
picker-pasted = Sudokus colados
picker-progress = Resolvidos: { $solved } de { $total }
picker-next-puzzle = Próximo sudoku
picker-print = Imprimir um livreto
picker-remove = Remover coleção
picker-keep = Guardar coleção
picker-not-kept = O armazenamento está bloqueado ou cheio, então esta coleção não será guardada.
picker-page = Página { $page } de { $pages }
picker-previous = Página anterior
picker-next = Próxima página

statistics-level = Nível
statistics-solved = Resolvidos
statistics-best = Recorde
statistics-average = Média
statistics-helped = Com ajuda
statistics-latest = Últimos tempos
statistics-no-times = Resolva um sudoku deste nível e o tempo aparece aqui.
statistics-chart = Do mais antigo ao mais recente: { $times }
statistics-streak = Sequência
statistics-reasoning = { $count ->
    [one] Seu raciocínio no último jogo
   *[other] Seu raciocínio nos últimos { $count } jogos
}
statistics-technique = Técnica
statistics-digits = Acertos
statistics-each = Tempo médio
statistics-missed = Não vistos
statistics-slips = Erros: { $mistakes }. Saltos: { $leaps }.
statistics-best-streak = Melhor sequência
statistics-empty = Quando você resolver um sudoku, seus tempos, sua sequência e a evolução deles aparecem aqui.
statistics-legend = Um ponto vazado é um jogo com ajuda. A linha é a média de cinco.
statistics-records = O melhor tempo e a média são de sudokus inteiros, na primeira tentativa e sem ajuda.

settings-theme = Tema
settings-system = Sistema
settings-light = Claro
settings-dark = Escuro
settings-notation = Notação nas dicas
settings-words = Por extenso
settings-coordinates = r1c2
settings-eureka = Eureka
settings-digit-first = Número primeiro: escolha um número e toque nas células
settings-clear-notes = Colocar um número o apaga das anotações próximas
settings-highlight-units = Sombrear a linha, a coluna e o bloco selecionados
settings-highlight-digit = Destacar o número selecionado
settings-mark-repeats = Marcar repetições ao digitar
settings-mark-mistakes = Marcar números diferentes da solução (conta como ajuda)
settings-count-digits = Mostrar quantos faltam de cada número
settings-show-clock = Mostrar o relógio
settings-keys-anywhere = As teclas funcionam mesmo sem o foco no tabuleiro
settings-keep-awake = Manter a tela ligada durante o jogo
settings-more-tools = Mostrar mais ferramentas: anotações centrais, cores, anotar tudo
settings-expert-tools = Mostrar as ferramentas avançadas: filtros, ligações, marcadores, todos os passos
settings-brief-labels = Rótulos de célula curtos para leitores de tela
settings-about-techniques = As dicas, o “Passo a passo” e “Todos os passos” usam só as técnicas marcadas.
settings-playing = Ao jogar
settings-board = Destaques
settings-tools = Ferramentas
settings-device = Tela e teclado

share-puzzle = O sudoku
share-position = Minha posição
share-link = Link
share-copy-link = Copiar link
share-qr-code = O link como código QR
share-others = Para fóruns e outros programas
share-line = Copiar em uma linha
share-grid = Copiar como grade
share-pencil-marks = Copiar candidatos
share-picture = Salvar como SVG
share-not-copied = O navegador não permitiu copiar. Selecione o texto e copie por conta própria.
share-png = Salvar como PNG
share-embed = Copiar código de incorporação
share-no-picture = O navegador não conseguiu criar a imagem.

print-this = Imprimir este sudoku
print-puzzle = Este sudoku
print-new = Sudokus novos
print-collection = A coleção
print-levels = Níveis: um ou vários
print-first = Começar no sudoku (1 a { $most })
print-count = Quantos sudokus (até { $most })
print-title = Título
print-per-page = Sudokus por página
print-booklet = Imprimir o livreto
print-making = Preparando as páginas: { $done } de { $total }
print-caption = Sudoku · { $level }
print-puzzle-caption = Sudoku { $number } · { $level }
print-answer-caption = Resposta { $number } · { $level }
print-out-of-range = Digite um número inteiro de 1 a { $most }.
print-flawed = { $count ->
    [one] { $count } sudoku não tem solução única e fica sem resposta.
   *[other] { $count } sudokus não têm solução única e ficam sem resposta.
}
print-drills = Exercícios
print-worksheet = Imprimir a folha
print-technique = Técnica
print-by-level = Qualquer, por nível
print-set = Série (1 a { $most }): cada uma tem outros sudokus
print-candidates = Candidatos
print-name-line = Uma linha para o nome
print-name = Nome:
print-codes = Códigos QR que abrem cada sudoku, com dicas
print-answers = Respostas, em folhas à parte
print-place-caption = { $number }. Coloque um número
print-remove-caption = { $number }. Elimine um candidato
print-step-caption = { $number }. { $conclusion }

keys-digits = 1 a 9
keys-enter = Colocar um número
keys-shift-digit = Shift + número
keys-note = Pôr ou tirar uma anotação de canto
keys-delete = Delete, Backspace, 0
keys-arrows = Setas
keys-move = Mover; com Shift, selecionar mais células
keys-home = Home, End, Page Up, Page Down
keys-edge = Ir para uma borda
keys-space = Espaço, Enter
keys-press = Acionar a célula; duas vezes, colocar sua única anotação
keys-control-a = Ctrl + A
keys-select-all = Selecionar todas as células
keys-n = N ou X, C, V
keys-modes = Anotações de canto, anotações centrais, cores
keys-z = Z
keys-digit-mode = Voltar aos números
keys-f = F
keys-fill = Preencher todas as anotações
keys-control-z = Ctrl + Z, Ctrl + Y
keys-undo = Desfazer, refazer
keys-h = H, A
keys-hint = Dica, aplicar a dica
keys-p = P
keys-escape = Esc
keys-leave = Fechar ou limpar a seleção
keys-question = ?
keys-list = Esta lista
keys-shifted = Shift + { $letter }
keys-automatic = Candidatos automáticos
keys-filter = Filtrar por números
keys-pairs = Filtrar células com dois candidatos
keys-paint = Colorir candidatos
keys-strong = Traçar ligações fortes
keys-weak = Traçar ligações fracas
keys-bookmark = Marcar a posição
keys-go-back = Voltar ao marcador
keys-chain = Desenhar uma cadeia e verificá-la
keys-why = Perguntar por que um número vai ou não em uma célula

source-generated = Criado pelo Ninefold
source-link = De um link
source-typed = Digitado
source-read = De um arquivo ou texto
source-picture = De uma imagem
source-collected = De uma coleção
source-brought = Seu próprio sudoku

install-offer = O Ninefold pode ser um app e funciona offline.
install-now = Instalar
install-keep = Proteja seus jogos na tela de início.
install-how = Como
install-decline = Não, obrigado
install-title = Adicionar à tela de início
install-why = O Safari apaga os dados de um site após sete dias sem visita. Na tela de início, o Ninefold tem armazenamento próprio, que permanece.
install-export = Salve seus jogos em um arquivo.
install-add = No menu Compartilhar do navegador, escolha “Adicionar à Tela de Início” ou, no Mac, “Adicionar ao Dock”.
install-import = Abra o Ninefold por lá e escolha esse arquivo com “Importar”, em “Jogos salvos”.

chain-name = Cadeia
chain-help = Escolha os candidatos em ordem, a ligação forte primeiro. Para um grupo, selecione as células.
chain-link-holds = A ligação vale. Ainda nada está provado.
chain-proves-nothing = Todas as ligações valem, mas a cadeia não elimina nada aqui.
chain-proves = { $technique }: { $conclusion }
chain-apply = Aplicar cadeia
chain-clear = Apagar ligações
chain-cleared = As ligações foram apagadas.
chain-write = Colar uma cadeia
chain-title = Verificar uma cadeia escrita
chain-about = Cole ou digite em notação Eureka, como nos fóruns: { $example }
chain-check = Verificar
chain-draw = Desenhar cadeia
chain-leave = Parar de desenhar

why-name = Por quê?
why-other = Por que não…?
why-which = Selecione uma célula e toque em um número para ver por que ele vai ali ou não. Conta como ajuda.
why-digit = Por que { $digit }?
why-not-digit = Por que não { $digit }?
why-title = { $question } { $technique }
why-step = { $question } Passo { $number } de { $total }: { $technique }
