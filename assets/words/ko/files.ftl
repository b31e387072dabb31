# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

file-no-home = 홈 폴더가 없어요
file-missing = 그런 파일이 없어요
file-read-only = 읽기 전용이에요
file-at = { $path }: { $cause }
file-folder-for-track = 이것은 폴더예요
file-unreadable = 파일을 읽을 수 없어요: { $cause }
file-unreadable-folder = 폴더를 읽을 수 없어요: { $cause }
file-unreadable-in-browser = 브라우저가 읽을 수 없어요
file-too-many-tracks = 파일이 { $count }개로 한도를 넘어요
file-newer-link = 더 새로운 버전의 게임에서 만든 링크예요
file-run-for-track = 트랙이 아니라 주행 기록이에요

file-no-home-remedy = WONKY_WHEEL_HOME을 설정하세요
file-missing-extension-remedy = 혹시 { $path } 아닌가요?
file-missing-track-remedy = 이름과 폴더를 확인하세요
file-unknown-track-remedy = 트랙 파일이나 기본 트랙을 지정하세요: { $stems }
file-folder-for-track-remedy = 그 안의 트랙 파일을 지정하세요
file-unreadable-in-browser-remedy = 폴더 말고 파일을 고르세요
file-too-many-tracks-remedy = 처음 { $limit }개만 표시돼요
file-newer-link-remedy = Wonky Wheel을 업데이트하세요
