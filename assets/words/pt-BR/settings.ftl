# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = Jogo
settings-access = Acesso
settings-touch = Toque
settings-keys = Teclas
settings-pad = Controle
settings-save = Dados
settings-defaults = Padrão
defaults-title = Voltar ao padrão?
defaults-body = Os comandos que você escolheu nesta aba serão perdidos.
defaults-restore = Usar o padrão

setting-music = Música
setting-effects = Efeitos
volume =
    { $percent ->
        [0] Mudo
       *[other] { $percent }%
    }
setting-rewards = Eventos e prêmios
setting-rewards-1 = Ganhar
setting-rewards-2 = Liberados
setting-speed = Velocidade
game-speed =
    { $percent ->
        [100] Normal
       *[other] { $percent }%, sem recorde
    }
setting-fullscreen = Tela cheia
setting-fullscreen-1 = Não
setting-fullscreen-2 = Sim
setting-camera = Câmera
setting-camera-1 = Gira no toque
setting-camera-2 = Fixa
setting-camera-3 = Gira
setting-zoom = Zoom
setting-zoom-1 = Mínimo
setting-zoom-2 = Longe
setting-zoom-3 = Normal
setting-zoom-4 = Perto
setting-zoom-5 = Máximo
setting-motion = Animação
setting-motion-1 = Total
setting-motion-2 = Reduzida
setting-sensitivity = Resposta ao toque
setting-sensitivity-1 = Mínima
setting-sensitivity-2 = Baixa
setting-sensitivity-3 = Média
setting-sensitivity-4 = Alta
setting-sensitivity-5 = Máxima
setting-steering = Virar à dir.
setting-steering-1 = Arrastar à dir.
setting-steering-2 = Empurrar lado esq.
setting-throttle = Acelerador
setting-throttle-1 = Volta sozinho
setting-throttle-2 = Fica fixo
setting-throttle-3 = Automático
setting-rumble = Vibrar
setting-rumble-1 = Sim
setting-rumble-2 = Não
setting-hand = Mão
setting-hand-1 = Direita
setting-hand-2 = Esquerda
setting-nexus-one = Nexus One
setting-nexus-one-1 = Não
setting-nexus-one-2 = Sim
setting-nexus-one-3 = Sim, sensor ideal
setting-graphics = Gráficos
setting-graphics-1 = Automáticos
setting-graphics-2 = Completos
setting-graphics-3 = Menos efeitos
setting-graphics-4 = Mínimos
setting-text-size = Tamanho do texto
setting-text-size-1 = Normal
setting-text-size-2 = Grande
setting-text-size-3 = Máximo
setting-contrast = Alto contraste
setting-name-tags = Nomes nos carrinhos
setting-messages = Mensagens
setting-messages-1 = Somem sozinhas
setting-messages-2 = Esperam por mim
setting-stick = Sensibilidade do analógico
setting-push-1 = Segurar
setting-push-2 = Apertar para alternar
setting-push-3 = Automático

rebind-slot = { $command } { $number }
rebind-add = mais
rebind-press = Aperte… { $seconds }
rebind-gave-up = { $command } cedeu { $control }
rebind-now-on = Agora está em { $control }.
rebind-refused = Não mudou
rebind-only-one = { $command } só tem { $control }. Dê outro botão a esse comando antes.

settings-export = Exportar
settings-export-line = O progresso é salvo sozinho. Isto o copia para um arquivo, com suas pistas e rascunhos.
settings-export-line-not-saving = O progresso NÃO está sendo salvo. Isto o copia para um arquivo, com suas pistas e rascunhos.
settings-export-line-may-be-erased = Este navegador pode apagar seu progresso. Isto o copia para um arquivo, com suas pistas e rascunhos.
settings-import = Importar
settings-import-line = Junte o que exportou de outro aparelho. Você fica com o melhor de cada.
export-done = Exportado: { $what }
export-without-tracks = Exportado, mas sem suas pistas: { $why }
export-failed = Nada foi exportado
export-downloaded = O navegador recebeu { $file } para baixar.
import-done = Importado
import-failed = Nada foi importado
import-tracks-failed = Os recordes foram importados, mas nem todas as pistas
import-settings-title = Usar os ajustes também?
import-settings-body = Isso substituiria: { $settings }.
import-use-settings = Usar os do arquivo
import-keep-settings = Os meus

saved-keys = teclas
saved-gamepad = botões do controle
saved-travel = resposta ao toque
saved-pushes-handle = sentido da direção
saved-throttle = tipo de acelerador
saved-left-handed = mão
saved-nexus-one = ajuste do Nexus One
saved-camera = câmera
saved-reduced-motion = animação
saved-zoom = zoom
saved-pace = velocidade do jogo
saved-music = volume da música
saved-effects = volume dos efeitos
saved-cart = carrinho
saved-difficulty = dificuldade
saved-dash = regras escolhidas
saved-class = classe de velocidade
saved-mirror = modo espelho
saved-outfit = visual
saved-open-everything = opção de liberar tudo
saved-rumble = vibração
saved-party = convidados e placar da noite de jogos
saved-online = seu nome e servidor online
saved-language = idioma
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = Idioma
language-system = Do sistema
language-unreviewed = As traduções foram feitas por um modelo de linguagem, e ninguém as revisou. Para corrigir uma, mude a linha dela em { $folder }, no código-fonte do jogo, ou abra uma issue.
