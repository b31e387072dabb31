# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = 커리어
career-percent = { $percent }% 완료
career-next = 다음: { $reward } · { $need }
career-all-won = 모든 보상을 얻었어요
career-alone = 1인용

district-grocery = 중앙 상가
district-parking = 순환 도로
district-freight = 물류 단지
district-mall = 쇼핑몰
district-holiday = 공항
district-lantern = 항구

briefing-start = 시작
briefing-prize = 첫 별 보상: { $prize }
briefing-locked = 별 { $count }개를 더 모으면 열려요

goal-finish = 완주
goal-win = 우승
goal-place = { $place } 이내
goal-margin = { $seconds }초 차로 우승
goal-time = { $time } 이내
goal-wall-hits =
    { $count ->
        [0] 벽에 닿지 않기
       *[other] 벽 충돌 { $count }회 이하
    }
goal-eggs = 달걀 { $count }판 지키기
goal-cans = 캔 { $count }개 쓰러뜨리기
goal-bays = { $count }칸에 주차
goal-goods = 상품 { $count }개 남기기
goal-boosts = 드리프트 부스트 { $count }회
goal-banked = 상품 { $count }개 계산
goal-used = 상품 { $count }개 사용
goal-medal = { $medal } 메달
goal-cup-trophy = 컵 종합 3위 이내
goal-cup-win = { $level } 난이도로 컵 우승

count-wall-hits = 벽 충돌 { $count }
count-boosts = 부스트 { $count }
count-banked = 계산 { $count }
count-used = 사용 { $count }
count-eggs = 달걀 { $count }
count-cans = 캔 { $count }
count-bays = 주차 { $count }
count-goods = 상품 { $count }

prize-won = 차고에 새로 입고
need-event = { $event }에서 별 얻기
need-stars = 별 { $count }개 모으기
need-medals =
    { $count ->
        [1] 타임 어택에서 { $medal } 메달 따기
       *[other] 트랙 { $count }곳에서 { $medal } 메달 따기
    }
need-trophy = { $cup }에서 트로피 받기
need-streak = 오늘의 트랙 { $count }일 연속 달리기

paint-usual = 토마토색
paint-bubblegum = 풍선껌색
paint-lime = 라임색
paint-cocoa = 코코아색
paint-navy = 남색
paint-milk = 우유색
paint-beetroot = 비트색
paint-liquorice = 감초 사탕색
paint-gold = 금색
flag-usual = 깃발 없음
flag-chequered = 체커 깃발
flag-carrot = 당근 깃발
flag-parking = 주차 깃발
flag-hazard = 위험 깃발
flag-rainbow = 무지개 깃발
flag-windsock = 바람자루
flag-koi = 잉어 깃발
flag-pirate = 해적 깃발
horn-usual = 종
horn-duck = 오리 경적
horn-klaxon = 클랙슨
horn-chime = 트럭 멜로디
horn-fanfare = 팡파르
horn-foghorn = 뱃고동

beaten-rookie = 저는 그냥 대타라서요.
beaten-penny = 두 번 검산했습니다. 정말로 그쪽이 더 빨랐군요.
beaten-spike = 하! 지독한데? 한 번 더 해 봐.
beaten-minty = 그래, 네가 이겼어. 근데 누가 더 멋있었지?
beaten-sly = 이번엔 져 드린 겁니다. 다 계획의 일부죠.
beaten-plum = 흠. 카트는 작다. 힘은 세다.
beaten-gran = 아이고, 잘했다 얘야. 조심히 다니렴.
beaten-dozy = 끝났어? 내가 놓친 거야?
gloat-rookie = 초심자의 행운이죠. 오래가면 좋겠네요.
gloat-penny = 정확히 예산대로입니다. 계산서를 보내 드릴까요?
gloat-spike = 아까 속도 줄이더라. 대체 그런 걸 왜 해?
gloat-minty = 내내 옆으로 달렸는데도 내가 앞이네.
gloat-sly = 끌어 주셔서 고맙습니다. 혼자선 못 했을 거예요.
gloat-plum = 너, 앞을 막았다. 이제 뒤에 있다.
gloat-gran = 장 본 세월만 60년이란다. 박하사탕 하나 먹으렴.
gloat-dozy = 내가 이겼어? 치즈 찾고 있었는데.

pleased-penny = 양호합니다. 저로서는 큰 칭찬이에요.
pleased-spike = 그래, 출입 금지는 그렇게 당하는 거지!
pleased-minty = 매끄러운데. 하마터면 받아 적을 뻔했어.
pleased-sly = 훌륭하군요. 제가 가르쳤다고 해 두죠.
pleased-plum = 좋다. 플럼, 기쁘다.
pleased-gran = 참 잘했다, 얘야. 해낼 줄 알았단다.
pleased-dozy = 우와. 끝까지 안 졸고 봤어.
let-down-penny = 계산이 안 맞는군요. 다시 부탁합니다.
let-down-spike = 너무 사렸거나, 너무 막 갔거나. 다시 해!
let-down-minty = 아직 리듬이 없네. 힘 빼고 다시 해 봐.
let-down-sly = 저런. 우린 만난 적 없는 걸로 하죠.
let-down-plum = 아니다. 다시. 더 세게.
let-down-gran = 괜찮다, 얘야. 뭐든 두 번째가 더 나은 법이야.
let-down-dozy = 꿈인지도 모르겠는데, 방금 망친 것 같아.
