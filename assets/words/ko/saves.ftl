# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = 한도인 { $mebibytes } MiB를 넘어요
save-too-many-files = 트랙과 초안이 한도인 { $limit }개를 넘어요
save-newer = 형식 버전({ $version })이 이 게임({ $known })보다 새로워요. Wonky Wheel을 업데이트하세요
save-not-text = 텍스트가 아니에요
save-not-progress = Wonky Wheel 진행 상황 파일이 아니에요
save-cut-short = 중간에 잘렸어요
save-garbled = { $line }번째 줄이 깨졌어요
save-unknown = 이 게임이 모르는 "{ $name }" 항목이 있어요
save-bad-value = "{ $key }" 안에 빠졌거나 잘못된 값이 있어요

save-broken-link = 대상이 없는 링크예요
save-busy = 실행 중인 다른 게임이 아직 저장하고 있어요
save-storage-full = 이 사이트의 저장 공간이 꽉 찼어요
save-storage-blocked = 브라우저가 이 페이지의 저장을 막고 있어요
save-no-export-folder = 넣을 폴더가 없어요
save-no-export = 다른 곳에서 가져온 { $name } 파일이 없어요. 그곳에 넣거나 이 창에 끌어다 놓으세요

save-unreadable = { $place } 읽기 실패: { $why }
save-unwritable = { $place } 쓰기 실패: { $why }
save-left-alone = { $place } 그대로 둠: { $why }
save-outgrown = 진행 상황이 한도인 { $mebibytes } MiB를 넘었어요

save-was-missing = { $place } 파일이 없었어요.
save-was-damaged = { $place } 파일이 손상됐어요: { $why }. { $aside }에 따로 보관했어요.
save-restored = 마지막 정상 사본을 복원했어요.
save-afresh = 정상 사본이 없어서 처음부터 시작해요.

save-summary = 설정 { $settings }, 트랙 기록 { $records }, 트로피 { $trophies }
save-career = 이벤트 { $events }, 오늘의 트랙 기록 { $days }
save-files = 트랙 { $tracks }, 초안 { $drafts }
save-no-room = { $name } 제외: 최대 { $mebibytes } MiB, 파일 { $files }개까지 내보낼 수 있어요
save-file-unreadable = { $name } 파일은 읽을 수 없어 제외했어요: { $why }
save-more-files = 그 외 파일 { $count }개도 마찬가지예요

save-import-report = { $parts }.
save-added = 트랙 { $tracks }개, 초안 { $drafts }개 추가됨
save-already-here = 파일 { $count }개는 이미 있음
save-renamed = { $old }의 새 이름: { $new }
save-converted = { $name }: UTF-8로 변환됨

earlier-lap = 랩
earlier-race = 레이스
earlier-trial = 타임 어택
earlier-physics = { $kind }, 물리 { $version }
earlier-layout = { $kind }, 다른 코스
