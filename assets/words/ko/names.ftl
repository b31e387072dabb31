# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place = { $place }위
you = 나
players = { $count }명
in-physics = { $what } (물리 { $version })
by-author = { $what }, { $author } 제작

rival-rookie = 루키
rival-penny = 페니 페퍼
rival-spike = 스파이크 캐럿
rival-minty = 민티 슬라이드
rival-sly = 슬라이 레몬
rival-plum = 빅 플럼
rival-gran = 베리 할머니
rival-dozy = 도지 셔벗
short-rookie = 루키
short-penny = 페니
short-spike = 스파이크
short-minty = 민티
short-sly = 슬라이
short-plum = 플럼
short-gran = 할머니
short-dozy = 도지

cart-classic = 클래식
pitch-classic = 뭐든 잘해요
cart-basket = 바구니
pitch-basket = 가벼움: 급커브에 강해요
cart-flatbed = 짐수레
pitch-flatbed = 무거움: 직선의 제왕
cart-wonky = 삐걱이
pitch-wonky = 비틀대도 드리프트는 최고
cart-kiddie = 꼬마 자동차
pitch-kiddie = 얼음과 물기에도 착 붙어요
cart-garden = 손수레
pitch-garden = 카펫과 얼룩에도 끄떡없어요
cart-swivel = 뱅글이
pitch-swivel = 회전 바퀴 넷: 코너마다 미끄러져요
cart-stacker = 스태커
pitch-stacker = 뒷바퀴 조향으로 가장 좁게 돌아요
cart-nested = 줄줄이
pitch-nested = 길고 무거움: 많이 싣고 부스트도 오래가요
cart-scooter = 스쿠터
pitch-scooter = 모터로 튀어 나가고 언덕도 거뜬해요
cart-tartan = 체크
pitch-tartan = 코너 속도도, 짐도 잘 지켜요
cart-bellhop = 벨보이
pitch-bellhop = 롤러: 벽을 따라 달리면 부스트

express = 급행
mirror = 미러

difficulty-easy = 쉬움
difficulty-normal = 보통
difficulty-hard = 어려움
difficulty-expert = 전문가

cup-grocery = 마트 컵
cup-parking = 주차 컵
cup-freight = 화물 컵
cup-mall = 쇼핑몰 컵
cup-holiday = 휴가 컵
cup-lantern = 등불 컵

good-banana = 바나나
good-watermelon = 수박
good-soda = 탄산
good-pizza = 피자
good-oil = 기름
good-flour = 밀가루
good-toilet-roll = 휴지
good-baguette = 바게트
good-eggs = 달걀

command-push = 밀기
command-brake = 브레이크
command-left = 왼쪽
command-right = 오른쪽
command-drift = 드리프트
command-use = 상품 사용
command-reset = 트랙 복귀
command-restart = 재시작
command-pause = 일시정지

key-space = Space
key-enter = Enter
key-esc = Esc
key-backspace = Backspace
key-full-stop = 마침표
key-comma = 쉼표
key-tab = Tab
key-num = Num
key-left-shift = 왼쪽 Shift
key-right-shift = 오른쪽 Shift
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-back = Back
key-start = Start
key-d-pad = 십자키
key-stick = 스틱
key-r-stick = R 스틱

controller-pad = 게임패드
controller-slider = 어디든 드래그
hint-drift = { $control }: 드리프트
hint-drift-touch = 다시 탭: 드리프트
hint-use = { $control }: 상품 사용
hint-use-touch = 탭: 상품 사용
hint-reset = { $control }: 복귀
hint-reset-touch = 둥근 화살표: 복귀
