# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = não há pasta pessoal
file-missing = o arquivo não existe
file-read-only = é somente leitura
file-at = { $path }: { $cause }
file-folder-for-track = isto é uma pasta
file-unreadable = não foi possível ler o arquivo: { $cause }
file-unreadable-folder = não foi possível ler a pasta: { $cause }
file-unreadable-in-browser = o navegador não consegue ler
file-too-many-tracks = { $count } arquivos passam do limite
file-newer-link = este link é de um jogo mais novo
file-run-for-track = é uma corrida, não uma pista

file-no-home-remedy = defina WONKY_WHEEL_HOME
file-missing-extension-remedy = você quis dizer { $path }?
file-missing-track-remedy = confira o nome e a pasta
file-unknown-track-remedy = indique um arquivo de pista, ou uma pista do jogo: { $stems }
file-folder-for-track-remedy = indique um arquivo de pista dentro dela
file-unreadable-in-browser-remedy = escolha um arquivo, não uma pasta
file-too-many-tracks-remedy = só os primeiros { $limit } são listados
file-newer-link-remedy = atualize o Wonky Wheel
