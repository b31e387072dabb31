# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

sign-fruit-veg = 과일·채소
sign-bakery = 베이커리
sign-frozen = 냉동
sign-cereal-tins = 시리얼·통조림
sign-drinks = 음료
sign-household = 생활용품
sign-checkout = 계산대
sign-parking = 주차장
sign-cart-return = 카트 반납
sign-recycling = 재활용
sign-pay-here = 정산소
sign-goods-in = 입고
sign-packing = 포장
sign-bulk-store = 대량 보관
sign-dispatch = 출고
sign-atrium = 중앙 홀
sign-fashion = 패션
sign-toys = 완구
sign-food-court = 푸드코트
sign-check-in = 체크인
sign-baggage = 수하물
sign-duty-free = 면세점
sign-lanterns = 등불
sign-street-food = 길거리 음식
sign-parade = 퍼레이드
sign-exit = 출구
sign-gate = 탑승구
sign-last-orders = 주문 마감
sign-start = 출발

sign-bay-a = A 구역
sign-bay-b = B 구역
sign-bay-c = C 구역
sign-bay-d = D 구역
sign-burgers = 버거
sign-clothes = 의류
sign-crusher = 압착기
sign-fresh = 신선
sign-fries = 감자튀김
sign-fast-track = 패스트트랙
sign-hot-food = 즉석조리
sign-keep-clear = 정차 금지
sign-level-5 = 5층
sign-pizza = 피자
sign-plants = 화초
sign-shakes = 셰이크
sign-sprinklers = 스프링클러
sign-till = 계산대
sign-tickets = 매표소
sign-wine = 와인

sign-door-closed = 닫힘
sign-door-laps =
    { $count ->
        [1] { $laps }랩
       *[other] { $laps }랩
    }
