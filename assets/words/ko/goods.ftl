# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

basket-empty = 비었음
basket-boost = 부스트
basket-boost-paid = +{ $worth }.00 부스트!
use-by-tap = 화면 탭
use-by-click = 우클릭

action-throw = 던지기
action-throw-at = { $name }에게 던지기
action-bowl = 굴리기
action-fragile = 조심! 또는 던지기
action-peel = 껍질 놓기
action-cloud = 뒤에 연막
action-slick = 뒤에 기름
action-rocket = 로켓 부스트
action-tow = { $name }에게 매달리기
action-cushion = 공격 막기
action-lance = 앞 찌르기

news-teetering = 살살! 무너지겠어요!
news-toppled = 와르르
news-struck-by = { $name }의 { $good }에 맞음
news-struck = { $name }에게 { $good } 명중!
news-own-goal = { $good }: 자폭!
news-rammed-by = { $name }에게 받힘
news-rammed = { $name }에게 박치기!
news-spilt = { $count }개 쏟음
news-blocked = 휴지가 막아 줬어요
news-broke-eggs = 달걀이 깨졌어요
news-reset = 복귀로 { $count }개 잃음

dash-about = 진열대에서 상품을 집으세요. 바로 쓰거나, 결승선에서 계산해 부스트를 받으세요.
dash-rung-up = 계산함

list-aim = 목록을 다 담고 계산대를 통과하세요
list-how-to-play = 목록의 상품을 순서 상관없이 모두 담고, 가장 먼저 계산대를 통과하세요. 재고가 모자라니 라이벌을 들이받아 떨어진 것을 주우세요. 진열대는 1+1일 때가 많고, 남는 건 던지면 돼요. 복귀하면 { $cost }개를 잃어요.
list-complete = 다 담았어요. 계산대로!
list-closes-in = 폐점까지 { $time }
list-paid = 결제
list-has-paid = { $name } 결제 완료!
list-found = 찾음
list-too-late = 시간 초과

receipt-line = { $good } × { $count }
receipt-total = 합계
receipt-in-cart = 카트 안
receipt-summary = 담음 { $taken }, 사용 { $used }, 쏟음 { $spilled }
