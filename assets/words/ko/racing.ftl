# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

hud-go = 출발!
hud-skip = 아무거나 눌러 시작
hud-skip-by-tap = 탭해서 시작
hud-photo-finish = 사진 판독!
hud-photo-won = { $name }보다 { $gap }초 빠름
hud-photo-lost = { $name }보다 { $gap }초 늦음
hud-time-up = 시간 종료!
hud-placed = { $place }!
hud-lap = 랩
hud-lap-number = { $lap }랩
hud-lap-of = 랩 { $lap }/{ $laps }
hud-to-go = 남음
hud-fell = 아이쿠!
hud-track-changing = 조심하세요! 트랙이 바뀌어요
hud-metres = { $metres }m
hud-cup-race = 레이스 { $race }/{ $races }: { $track }
hud-demo = 봇이 운전 중
hud-pause-to-watch = 일시정지해서 보기

ghost-own = 내 최고
ghost-champion = 챔피언
ghost-challenger = 도전자
verified = 검증됨
not-verified = 검증 안 됨

lesson-push = 밀기
lesson-push-hands = 양손으로 각각 밀기
lesson-push-touch = 아무 데나 누르고 위로 끌기
lesson-push-thumbs = 엄지 하나나 둘로 위로 끌기
lesson-push-automatic = 알아서 밀어 줘요
lesson-steer = 방향 틀기
lesson-steer-touch = 옆으로 끌어 방향 틀기
lesson-steer-thumbs = 한쪽만 밀어 돌기
lesson-steer-handle = 왼쪽으로 끌면 우회전
lesson-brake = 급커브 전에 브레이크
lesson-brake-touch = 코너 전에 아래로 끌어 감속
lesson-drift = 코너에서 길게 눌러 드리프트
lesson-drift-toggle = 코너에서 눌러 드리프트, 한 번 더 눌러 부스트
lesson-drift-mouse = 드리프트: 돌면서 다시 클릭
lesson-drift-touch = 드리프트: 돌면서 다시 탭
lesson-take = 초록 고리에서 상품 집기
lesson-use = 맨 위 상품 사용
lesson-use-mouse = 우클릭으로 맨 위 상품 사용
lesson-use-touch = 탭해서 맨 위 상품 사용
lesson-bank = 아껴 두면 결승선에서 계산하고 부스트
lesson-close-shave = 벽에 닿지 않게 스쳐 가면 부스트

rules-race-name = 일반 레이스
rules-dash-name = 카트 대시
rules-list-name = 쇼핑 목록
rules-bout-name = 범퍼 배틀
rules-dash-again = 다시 달리기
rules-dash-next = 다음 트랙
rules-dash-finish = 골인!
rules-list-again = 다시 쇼핑
rules-list-next = 다음 매장
rules-list-finish = 결제!

rules-race-again = 다시 달리기
rules-race-next = 다음 트랙
rules-race-finish = 골인!
rules-bout-again = 한 판 더
rules-bout-next = 다음 아레나
rules-bout-finish = 영업 종료!

rules-eggs-name = 달걀 배달
rules-cans-name = 캔 볼링
rules-park-name = 발레파킹
rules-job-again = 다시 도전
rules-job-next = 다음 트랙
rules-job-finish = 임무 완료!

job-eggs-aim = 코너는 살살, 아무것도 건드리지 마세요
job-cans-aim = 캔 더미를 모두 쓰러뜨리세요
job-park-aim = 파란 칸마다 멈추세요
job-bay-near = 브레이크로 파란 칸에 멈추세요
job-cans = 캔
job-bays = 주차

race-about = 상품 없이 운전만 해요. 기록이 남아요.
express-about = 급행은 40% 빨라요. 코너에서 힘을 빼거나 드리프트하세요.
mirror-about = 모든 트랙의 좌우가 뒤집혀요.
race-lap = { $lap }랩
race-final-lap = 마지막 랩
race-finish-within = { $time } 안에 완주하세요
race-others-have = 다른 카트의 남은 시간 { $time }
race-off-course = 코스 이탈
race-off-course-advice = 지름길 금지: 복귀합니다
race-wrong-way = 역주행
race-wrong-way-advice = 돌아서거나 { $control } 누르기
race-wrong-way-advice-touch = 돌아서거나 둥근 화살표 탭하기
race-best-lap = 최고 랩
race-behind = 차이
race-time = 시간
race-to-go = { $metres }m 남음
race-record = 신기록!
race-lap-record = 랩 신기록!
race-record-by = { $name }, 신기록!
race-lap-record-by = { $name }, 랩 신기록!
race-timed-out = 시간이 다 됐어요.
race-your-laps =
    { $count ->
        [1] 내 랩:
        [2] 내 랩:
        [3] 내 랩:
       *[other] 최근 랩:
    }
no-record-unfair = 편집, 감속 또는 보조를 써서 기록되지 않아요.

bout-aim = 들이받고, 떨어진 걸 주우세요
bout-how-to-play = { $seconds }초 뒤 가장 많이 담은 카트가 이겨요. 옆이나 손잡이를 들이받아 상품을 쏟게 하고, 그 위를 지나 주우세요. 상품을 쓰면 그 하나를 잃지만, 맞히면 여러 개가 떨어져요. 복귀하면 { $cost }개를 잃어요. 공동 1위면 서든 데스, 그래도 같으면 무승부예요.
bout-ten-seconds = 10초 남음
bout-sudden-death = 서든 데스
bout-knocked = 떨군 수
bout-goods = 상품
bout-drawn = 서든 데스 후에도 동점: 무승부
bout-tie-break = 상품 수가 같으면 많이 떨군 쪽이 앞서요
bout-knocked-by = 떨군 수: 박치기로 { $rams }, 상품으로 { $goods }
bout-resets-cost = 복귀로 잃은 수: { $count }
bout-won-in-sudden-death = 서든 데스에서 승리
bout-won-at-bell = 종료 시 가장 많이 담은 카트

paused = 일시정지
resume = 계속
leave-race = 나가기
watch-ghost = 고스트 보기

results-you-win = 우승!
results-you-came = { $place }로 마쳤어요
results-draw = 무승부
results-wins = { $name } 우승!
results-came = { $name } { $place }
results-menu = 메뉴
results-standings = 종합 순위
results-try-again = 다시 도전
results-race-ghost = 내 고스트와 대결
results-race-champion = 챔피언과 대결
results-now-ghost = 이 주행이 내 고스트가 됐어요
results-medal-laps = 메달은 { $laps }랩 기준이에요
results-best = 신기록!
results-best-medal = 신기록: { $medal }!
results-finished = 완주!
results-keep = 트랙 보관
results-kept = { $name }: 내 트랙에 추가됨
results-next-event = 다음 이벤트
results-town = 동네
results-stars =
    { $count ->
        [0] 이번엔 별이 없어요
        [1] 별 하나!
        [2] 별 둘!
       *[other] 별 셋!
    }

standings-after = 레이스 { $race }/{ $races } 종료
rivalry-ahead = 가장 가까운 라이벌 { $name }에게 { $points }점 뒤져요
rivalry-behind =
    { $points ->
        [0] 가장 가까운 라이벌 { $name }하고 동점이에요
       *[other] 가장 가까운 라이벌 { $name }보다 { $points }점 앞서요
    }
rivalry-tag = 라이벌: { $name }
standings-points = 점수
standings-next = 다음 레이스
standings-podium = 시상대

podium-you-win = { $cup } 우승!
podium-you-came = { $cup } { $place }
podium-points = { $points }점
podium-assisted = 보조 사용: 속도를 늦췄거나 조향 보조를 썼어요.

checking = 주행 확인 중
viewer-race = 대결
viewer-play = 재생
viewer-step = 한 칸 앞
viewer-step-back = 한 칸 뒤
viewer-cart = 카트
viewer-position = 위치
viewer-player = 플레이어
viewer-bot = 봇
viewer-hint-keys = Space 정지 · ← → 이동 · , . 한 칸 · ↑ ↓ 속도 · C 카트 · G 대결 · L 공유 · Ctrl+S 저장
viewer-hint-pad = A 정지 · ← → 이동 · LB RB 한 칸 · ↑ ↓ 속도 · X 카트 · Y 대결 · Start 공유 · Back 저장
