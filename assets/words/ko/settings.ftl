# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

settings-game = 게임
settings-access = 접근성
settings-touch = 터치
settings-keys = 키
settings-pad = 패드
settings-save = 저장
settings-defaults = 기본값
defaults-title = 기본값으로 되돌릴까요?
defaults-body = 이 탭에서 바꾼 조작 설정이 사라져요.
defaults-restore = 기본값 사용

setting-music = 음악
setting-effects = 효과음
volume =
    { $percent ->
        [0] 끔
       *[other] { $percent }%
    }
setting-rewards = 이벤트와 보상
setting-rewards-1 = 직접 획득
setting-rewards-2 = 모두 열기
setting-speed = 게임 속도
game-speed =
    { $percent ->
        [100] 정상
       *[other] { $percent }%, 기록 안 됨
    }
setting-fullscreen = 전체 화면
setting-fullscreen-1 = 끔
setting-fullscreen-2 = 켬
setting-camera = 카메라
setting-camera-1 = 터치일 때 회전
setting-camera-2 = 북쪽 고정
setting-camera-3 = 회전
setting-zoom = 줌
setting-zoom-1 = 아주 멀리
setting-zoom-2 = 멀리
setting-zoom-3 = 보통
setting-zoom-4 = 가까이
setting-zoom-5 = 아주 가까이
setting-motion = 움직임
setting-motion-1 = 전부
setting-motion-2 = 줄임
setting-sensitivity = 슬라이더 감도
setting-sensitivity-1 = 최저
setting-sensitivity-2 = 낮음
setting-sensitivity-3 = 보통
setting-sensitivity-4 = 높음
setting-sensitivity-5 = 최고
setting-steering = 우회전 방법
setting-steering-1 = 오른쪽 끌기
setting-steering-2 = 손잡이 왼쪽 밀기
setting-throttle = 가속 방식
setting-throttle-1 = 떼면 풀림
setting-throttle-2 = 떼도 유지
setting-throttle-3 = 자동 밀기
setting-rumble = 진동
setting-rumble-1 = 켬
setting-rumble-2 = 끔
setting-hand = 배치
setting-hand-1 = 오른손잡이
setting-hand-2 = 왼손잡이
setting-nexus-one = Nexus One
setting-nexus-one-1 = 끔
setting-nexus-one-2 = 켬
setting-nexus-one-3 = 켬, 완벽한 센서
setting-graphics = 그래픽
setting-graphics-1 = 자동
setting-graphics-2 = 전체
setting-graphics-3 = 효과 줄이기
setting-graphics-4 = 최저
setting-text-size = 글자 크기
setting-text-size-1 = 보통
setting-text-size-2 = 크게
setting-text-size-3 = 가장 크게
setting-contrast = 고대비
setting-name-tags = 카트에 이름 표시
setting-messages = 메시지
setting-messages-1 = 저절로 사라짐
setting-messages-2 = 기다려 줌
setting-stick = 스틱 감도
setting-push-1 = 길게 누르기
setting-push-2 = 눌러서 켜고 끄기
setting-push-3 = 자동

rebind-slot = { $command } { $number }
rebind-add = 추가
rebind-press = 누르세요… { $seconds }
rebind-gave-up = { $command }에서 { $control } 해제됨
rebind-now-on = 이제 { $control }에 지정돼 있어요.
rebind-refused = 변경 안 됨
rebind-only-one = { $command }에는 { $control } 하나뿐이에요. 먼저 다른 것을 지정하세요.

settings-export = 내보내기
settings-export-line = 진행 상황은 자동 저장돼요. 내 트랙, 초안과 함께 파일로 복사해요.
settings-export-line-not-saving = 진행 상황이 저장되지 않고 있어요! 내 트랙, 초안과 함께 파일로 복사해요.
settings-export-line-may-be-erased = 브라우저가 진행 상황을 지울 수 있어요. 내 트랙, 초안과 함께 파일로 복사해요.
settings-import = 가져오기
settings-import-line = 다른 기기에서 내보낸 파일을 합쳐요. 항목마다 더 좋은 쪽이 남아요.
export-done = 내보냄: { $what }
export-without-tracks = 내 트랙은 빼고 내보냈어요: { $why }
export-failed = 내보내지 못했어요
export-downloaded = 브라우저에 { $file } 다운로드를 요청했어요.
import-done = 가져왔어요
import-failed = 가져오지 못했어요
import-tracks-failed = 기록은 가져왔지만 일부 트랙은 못 가져왔어요
import-settings-title = 설정도 가져올까요?
import-settings-body = 다음 항목이 바뀌어요: { $settings }.
import-use-settings = 설정 가져오기
import-keep-settings = 내 설정 유지

saved-keys = 키
saved-gamepad = 게임패드 버튼
saved-travel = 슬라이더 감도
saved-pushes-handle = 조향 방향
saved-throttle = 가속 방식
saved-left-handed = 배치
saved-nexus-one = Nexus One 설정
saved-camera = 카메라
saved-reduced-motion = 움직임 설정
saved-zoom = 줌
saved-pace = 게임 속도
saved-music = 음악 음량
saved-effects = 효과음 음량
saved-cart = 카트
saved-difficulty = 난이도
saved-dash = 규칙 선택
saved-class = 속도 등급
saved-mirror = 미러 설정
saved-outfit = 꾸미기
saved-open-everything = 모두 열기 설정
saved-rumble = 진동 설정
saved-party = 게임 파티 참가자와 점수
saved-online = 온라인 이름과 서버
saved-language = 언어
saved-graphics = { setting-graphics }
saved-text-size = { setting-text-size }
saved-high-contrast = { setting-contrast }
saved-name-tags = { setting-name-tags }
saved-messages-wait = { setting-messages }
saved-help = { guest-steering }
saved-toggles-push = { command-push }
saved-toggles-drift = { command-drift }
saved-stick-sensitivity = { setting-stick }

language = 언어
language-system = 시스템 언어
language-unreviewed = 번역은 언어 모델이 했고, 아무도 검토하지 않았어요. 고치려면 게임 소스의 { $folder }에서 해당 줄을 바꾸거나 이슈 트래커에 알려 주세요.
