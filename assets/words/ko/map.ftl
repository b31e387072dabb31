# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

map-start = 출발
map-finish = 결승
map-level = { $level }층
map-incline = { $before }층에서 { $after }층
map-laps = 랩 { $laps }
map-door = 문 ({ $opens })
map-door-timer = 문 ({ $open }초 열림, { $shut }초 닫힘)
map-key-incline = 경사로
map-key-pit = 구덩이
map-key-barrier = 장벽
map-key-door = 문
map-key-mover = 출발 신호 때의 이동체와 그 경로
map-key-region = 구역
map-key-decor = 장식
map-paths-left-out = 공간이 없어 경로를 생략한 이동체: { $count }
