# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = 첫걸음
brief-first-push = 새로 이사 왔니, 얘야? 카트로 가게를 한 바퀴 돌면서 감을 잡아 보렴.

event-clean-aisle = 깔끔한 통로
brief-clean-aisle = 부딪힐 때마다 속도와 남의 통조림이 손실입니다. 멀리 보고 미리 꺾으세요.

event-mind-the-bays = 주차 연습
brief-mind-the-bays = 가는 건 쉽죠. 이제 서는 법입니다. 파란 칸마다 딩 소리가 날 때까지 멈추세요.

event-can-alley = 깡통 골목
brief-can-alley = 누가 이렇게 쌓아 놨는데 안 치면 실례지. 길을 넓게 써!

event-duel-dozy = 도지와 대결
brief-duel-dozy = 시합? 그래. 내 뒤에 바짝 붙으면 빨라져. 왜인지는 까먹었어.

event-first-shop = 첫 장보기
brief-first-shop = 초록 고리 옆을 지나면 상품을 집는단다. 결승선에서 계산하면 부스트를 주지.

event-food-fight = 음식 전쟁
brief-food-fight = 꼭 계산할 필요는 없어. 던지면 되잖아.

brief-grocery-cup = 레이스 네 번, 순위마다 점수. 잘하면 맨 뒤에서 출발이죠. 잔인하지 않나요?

event-going-sideways = 옆으로 가기
brief-going-sideways = 코너에서 불꽃이 튈 때까지 드리프트하다가 놔 봐. 그 가속은 공짜야.

event-egg-run = 달걀 배달
brief-egg-run = 케이크에 쓸 여섯 판이란다. 기울면 잠잠해질 때까지 살살 가렴.

event-loose-casters = 제멋대로 바퀴
brief-loose-casters = 이건 네 바퀴가 다 돌아가. 미리 방향을 잡고 미끄러지게 둬.

event-duel-gran = 할머니와 대결
brief-duel-gran = 이 잔디밭은 풀 한 포기까지 다 안단다. 잘 따라와 보렴.

event-ring-road-trial = 시간과의 싸움
brief-ring-road-trial = 상대는 시계뿐입니다. 최고 기록은 고스트로 돌아오니 이겨 보세요.

event-hold-the-lid = 뚜껑 사수
brief-hold-the-lid = 내 체크 카트를 빌려주마. 들이받으라고 하렴. 웬만해선 안 쏟아져.

event-valet = 발레파킹
brief-valet = 차 네 대, 주차 칸 네 개. 누구 차인지는 묻지 마시고요.

brief-parking-cup = 차들에 점프대에 젖은 아스팔트. 드디어 좀 위험한 데가 나왔네.

event-back-to-front = 앞뒤가 거꾸로
brief-back-to-front = 이건 꽁무니로 꺾는다. 칸에 넣어라. 부수지 마라. 많이는.

event-cellar-skittles = 지하실 볼링
brief-cellar-skittles = 지하실에 캔을 쌓았는데 어딘지 까먹었어. 찾아 줄래? 카트로?

event-duel-plum = 플럼과 대결
brief-duel-plum = 플럼은 직진한다. 다들 비킨다. 너도 비킨다.

event-closing-time = 폐점 시간
brief-closing-time = 살 것은 여덟 개, 셔터는 내려오는 중입니다. 동선을 짜세요.

event-conveyor-trial = 벨트를 타라
brief-conveyor-trial = 도움이 되는 벨트도, 아닌 벨트도 있죠. 어느 쪽인지는 직접 알아보시길.

event-fully-charged = 충전 완료
brief-fully-charged = 모터가 달렸어! 거의 아무것도 안 해도 돼. 그래서 좋아.

event-fragile-freight = 파손 주의
brief-fragile-freight = 달걀. 지게차. 떼어 놔라.

brief-freight-cup = 플럼의 마당. 플럼의 컵. 와서 가져가 봐라.

event-cart-return = 카트 반납
brief-cart-return = 한 줄을 통째로 갖다 놔. 가는 길에 캔이 있으면 더 좋고.

event-duel-sly = 슬라이와 대결
brief-duel-sly = 먼저 가시죠. 정말로요. 저는 바로 뒤에서 제일 잘하거든요.

event-express-lane = 급행 차선
brief-express-lane = 급행에선 다 빨라지는데 코너는 그대로야. 힘을 빼든가, 드리프트하든가.

event-on-thin-ice = 살얼음판
brief-on-thin-ice = 빙판 위 범퍼 카트야. 꼬마 자동차는 안 미끄러져. 난 주로 빙빙 돌고.

event-going-up = 올라갑니다
brief-going-up = 이걸 꼭대기 층에 갖다주렴. 에스컬레이터 잘못 타지 말고.

event-toy-town-trial = 시계태엽
brief-toy-town-trial = 기차는 시간표대로 다닙니다. 외워 두면 속도를 줄일 일이 없죠.

event-duel-minty = 민티와 대결
brief-duel-minty = 분수대야 누구나 돌지. 멋있게 돌 수 있어?

brief-mall-cup = 반짝이는 바닥에 근사한 조명. 딱 날 위한 곳이야.

event-room-service = 룸서비스
brief-room-service = 호텔은 없어진 줄도 모를 겁니다. 벽에 붙어 달리면 롤러가 알아서 하죠.

event-arrivals = 입국장
brief-arrivals = 나만 그런가? 오늘은 다 반대로 보이는데.

event-duel-spike = 스파이크와 대결
brief-duel-spike = 활주로에 급행 카트, 브레이크는 없음. 뭐, 내 건 떼 버렸거든.

event-last-orders = 마지막 주문
brief-last-orders = 목록 길다. 가게 크다. 곧 닫는다.

event-lost-luggage = 분실 수하물
brief-lost-luggage = 제멋대로 도는 네 바퀴로 주차하기. 춤이랑 비슷한데, 멈춰야 해.

event-departures-trial = 탑승 마감
brief-departures-trial = 내 비행기가 탑승 중이란다. 먼저 뛰어가서 탑승구 좀 잡아 주렴.

event-rotor-wash = 프로펠러 바람
brief-rotor-wash = 헬기장 하나에 카트 여덟 대. 설마 무사하겠어?

brief-holiday-cup = 저는 어떤 날씨에도 대비했죠. 저에 대한 대비는 하셨나요?

event-fireworks = 불꽃놀이
brief-fireworks = 캔에, 어둠에, 급행까지. 이건 아껴 뒀던 거야.

event-egg-noodles = 달걀 국수
brief-egg-noodles = 국숫집에 달걀이 필요하대. 내가 가고 싶은데 바닥이 국물 천지라서.

event-market-day = 장날
brief-market-day = 목록은 다 같은데 물건은 모자라네요. 안타깝군요.

event-dragon-dance = 용춤
brief-dragon-dance = 내 삐걱이를 데려가서 용 둘레를 돌며 춤춰 봐. 코너마다 빠짐없이.

event-lantern-trial = 소등
brief-lantern-trial = 어두워진다. 그래도 달려라.

event-duel-penny = 페니와 대결
brief-duel-penny = 저는 막배를 놓친 적도, 두 번째로 탄 적도 없습니다.

brief-lantern-cup = 마지막 컵입니다. 우승은 이미 예산에 잡아 뒀어요.

event-last-trolley = 집으로 가는 막차
brief-last-trolley = 모두 모여 급행에 미러란다. 어찌 되든 얘야, 넌 이제 우리 식구야.
