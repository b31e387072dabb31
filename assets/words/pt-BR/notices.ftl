# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = Controle conectado
pad-unplugged = Controle desconectado

notice-bad-setting = Um ajuste salvo não faz sentido
notice-settings-ignored = O jogo ignorou: { $names }.
notice-not-saving = O progresso não está sendo salvo
notice-not-saving-why = { $why }. O que já foi salvo está intacto. Dá para exportar o resto em Ajustes.
notice-repaired = O progresso salvo estava danificado
notice-saving-again = O progresso voltou a ser salvo

the-link = O link
about-file = { $file }: { $what }
cannot-open = Não dá para abrir
cannot-race = Não dá para correr nesta pista
more-problems = …e mais { $count }; wonky-wheel check lista todos
track-not-kept = Não deu para juntar esta pista às suas
reloaded = Recarregada
reloaded-no-record = Recarregada; esta corrida não vale recorde
not-reloaded = Não recarregou: esta é a última pista válida

no-champion = Não há campeão
no-champion-why = Nenhum bot terminou esta pista.
no-replay = Não há replay
ghost-damaged = O fantasma está danificado.
ghosts-full = O tempo foi salvo, sem o fantasma
ghosts-full-why = Os fantasmas salvos chegaram ao limite de { $mebibytes } MiB. Salve o replay para guardar esta corrida.
not-verified-time = Tempo não verificado
replay-exported = Replay exportado

share-link-copied = Link copiado
share-code-copied = Código copiado
share-link-run = Quem abrir corre contra seu fantasma.
share-link-track = Quem abrir corre na sua pista.
share-code-run = Quem colar no jogo corre contra seu fantasma.
share-code-track = Quem colar no jogo corre na sua pista.
share-long = Com { $count } caracteres, alguns chats vão cortá-lo.
share-too-large = Não cabe em um link: envie este arquivo
copy-failed = Nada foi copiado
copy-refused = O navegador não permitiu. Você pode exportar um arquivo e enviá-lo.

hitch-no-dialog = O seletor de arquivos não abriu
remedy-no-dialog = Solte o arquivo nesta janela, ou instale o zenity ou um portal de desktop.
hitch-dialog-is-open = Já há um seletor de arquivos aberto
remedy-dialog-is-open = Ele pode estar atrás desta janela.
hitch-chooser-needs-gesture = O controle não escolhe arquivos
remedy-chooser-needs-gesture = Escolha isto com um clique, um toque ou uma tecla.
hitch-sound-needs-gesture = O navegador está bloqueando o som
remedy-sound-needs-gesture = Clique, toque ou aperte uma tecla para ouvir.
