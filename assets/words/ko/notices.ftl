# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

pad-connected = 게임패드 연결됨
pad-unplugged = 게임패드 연결 끊김

notice-bad-setting = 저장된 설정에 잘못된 값이 있어요
notice-settings-ignored = 무시한 항목: { $names }.
notice-not-saving = 진행 상황이 저장되지 않고 있어요
notice-not-saving-why = { $why }. 전에 저장한 것은 그대로예요. 나머지는 설정에서 내보낼 수 있어요.
notice-repaired = 저장된 진행 상황이 손상됐어요
notice-saving-again = 진행 상황이 다시 저장돼요

the-link = 링크
about-file = { $file }: { $what }
cannot-open = 열 수 없어요
cannot-race = 이 트랙은 달릴 수 없어요
more-problems = …외 { $count }개. wonky-wheel check로 모두 볼 수 있어요
track-not-kept = 내 트랙에 추가하지 못했어요
reloaded = 다시 불러옴
reloaded-no-record = 다시 불러옴. 이번 주행은 기록되지 않아요
not-reloaded = 불러오기 실패: 마지막 정상 트랙이에요

no-champion = 챔피언이 없어요
no-champion-why = 이 트랙을 완주한 봇이 없어요.
no-replay = 리플레이가 없어요
ghost-damaged = 고스트가 손상됐어요.
ghosts-full = 고스트 없이 기록만 저장했어요
ghosts-full-why = 저장된 고스트가 한도인 { $mebibytes } MiB에 도달했어요. 이 주행을 남기려면 리플레이를 저장하세요.
not-verified-time = 검증되지 않은 기록
replay-exported = 리플레이를 내보냈어요

share-link-copied = 링크 복사됨
share-code-copied = 코드 복사됨
share-link-run = 링크를 열면 내 고스트와 겨뤄요.
share-link-track = 링크를 열면 내 트랙을 달려요.
share-code-run = 게임에 붙여 넣으면 내 고스트와 겨뤄요.
share-code-track = 게임에 붙여 넣으면 내 트랙을 달려요.
share-long = { $count }자라서 일부 채팅 앱에서는 잘릴 수 있어요.
share-too-large = 링크로는 너무 커요. 이 파일을 보내세요
copy-failed = 복사하지 못했어요
copy-refused = 브라우저가 허용하지 않았어요. 대신 파일로 내보내서 보낼 수 있어요.

hitch-no-dialog = 파일 선택 창을 열 수 없어요
remedy-no-dialog = 파일을 이 창에 끌어다 놓거나, zenity나 데스크톱 포털을 설치하세요.
hitch-dialog-is-open = 파일 선택 창이 이미 열려 있어요
remedy-dialog-is-open = 이 창 뒤에 있을 수 있어요.
hitch-chooser-needs-gesture = 게임패드로는 파일을 고를 수 없어요
remedy-chooser-needs-gesture = 클릭, 탭 또는 키로 선택하세요.
hitch-sound-needs-gesture = 브라우저가 소리를 막고 있어요
remedy-sound-needs-gesture = 한 번 클릭하거나 탭하거나 키를 누르면 들려요.
