# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

place = 第{ $place }名
you = 你
players = { $count } 名玩家
in-physics = { $what }（物理版本 { $version }）
by-author = { $what }，作者：{ $author }

rival-rookie = 小菜鸟
rival-penny = 胡椒佩妮
rival-spike = 刺头萝卜
rival-minty = 丝滑薄荷
rival-sly = 滑头柠檬
rival-plum = 大李子
rival-gran = 莓果奶奶
rival-dozy = 迷糊冰沙
short-rookie = 菜鸟
short-penny = 佩妮
short-spike = 刺头
short-minty = 薄荷
short-sly = 滑头
short-plum = 大李
short-gran = 奶奶
short-dozy = 迷糊

cart-classic = 经典款
pitch-classic = 样样都行
cart-basket = 小提篮
pitch-basket = 轻巧：最爱急弯
cart-flatbed = 平板车
pitch-flatbed = 厚重：直道称王
cart-wonky = 老歪轮
pitch-wonky = 爱跑偏，但漂移一绝
cart-kiddie = 儿童车
pitch-kiddie = 冰面积水都不滑
cart-garden = 独轮车
pitch-garden = 不怕地毯和污渍
cart-swivel = 陀螺
pitch-swivel = 四个万向轮：逢弯必滑
cart-stacker = 堆高车
pitch-stacker = 后轮转向，转弯最急
cart-nested = 一长串
pitch-nested = 又长又重：装得多，加速更持久
cart-scooter = 代步车
pitch-scooter = 马达起步快，爬坡如平地
cart-tartan = 格子车
pitch-tartan = 过弯不掉速，也不掉货
cart-bellhop = 行李车
pitch-bellhop = 自带滚轮：贴墙跑就加速

express = 特快
mirror = 镜像

difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
difficulty-expert = 专家

cup-grocery = 超市杯
cup-parking = 停车杯
cup-freight = 货运杯
cup-mall = 商场杯
cup-holiday = 假日杯
cup-lantern = 灯笼杯

good-banana = 香蕉
good-watermelon = 西瓜
good-soda = 汽水
good-pizza = 披萨
good-oil = 油
good-flour = 面粉
good-toilet-roll = 卷纸
good-baguette = 法棍
good-eggs = 鸡蛋

command-push = 推动
command-brake = 刹车
command-left = 左转
command-right = 右转
command-drift = 漂移
command-use = 使用商品
command-reset = 回到赛道
command-restart = 重来
command-pause = 暂停

key-space = 空格
key-enter = Enter
key-esc = Esc
key-backspace = 退格
key-full-stop = 句号
key-comma = 逗号
key-tab = Tab
key-num = Num
key-left-shift = 左 Shift
key-right-shift = 右 Shift
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-back = Back
key-start = Start
key-d-pad = 十字键
key-stick = 摇杆
key-r-stick = 右摇杆

controller-pad = 手柄
controller-slider = 随处拖动
hint-drift = { $control } 漂移
hint-drift-touch = 松手再按可漂移
hint-use = { $control } 使用商品
hint-use-touch = 点按使用商品
hint-reset = { $control } 复位
hint-reset-touch = 点圆形箭头复位
