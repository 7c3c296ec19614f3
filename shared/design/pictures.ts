// Each picture's name, title and drawing. design.ts has the key to the letters, and docs/puzzles.md says how to add one.
// The order is that of the dailies, so a new picture goes at the end.

// prettier-ignore
export const DRAWINGS: readonly (readonly [name: string, title: string, drawing: string])[] = [
  ['ship', 'Ship', `
    ..r.u...
    ..r.u...
    .wwwww..
    .wWwWww.
    iiiiiiii
    .iiiiii.`],
  ['turtle', 'Turtle', `
    ..jjj...
    .jjjjjlL
    .jjjjjll
    lllllll.
    .l...l..`],
  ['fish', 'Fish', `
    ...uu...
    ..oooo.r
    .oOooorr
    oooooorr
    .ooooo.r
    ...dd...`],
  ['hourglass', 'Hourglass', `
    nnnnn
    .ccc.
    ..c..
    ..d..
    .ddd.
    uuuuu`],
  ['mug', 'Mug', `
    bnnnb..
    bbbbbbb
    bbbbb.b
    bbbbb.b
    bbbbbbb
    .bbb...`],
  ['tick', 'Tick', `
    .....g
    ....gg
    g..gg.
    gggg..
    .gg...`],
  ['submarine', 'Submarine', `
    ...ss...
    ...s....
    ..ddd...
    .ddddd.o
    dDdDdDdo
    .ddddd.o`],
  ['glasses', 'Glasses', `
    rrrr.rrrr
    rccrrraar
    rccr.raar
    rrrr.rrrr`],
  ['fir-tree', 'Fir tree', `
    ...g...
    ..ggg..
    .ggggg.
    ..jjj..
    .jjjjj.
    jjjjjjj
    ...n...
    ...n...`],
  ['trousers', 'Trousers', `
    nnnnn
    bbbbb
    bbbbb
    bb.ii
    bb.ii
    bb.ii`],
  ['castle', 'Castle', `
    s.s...i.i
    sss...iii
    sSseeeiIi
    ssseneiii
    ssseneiii`],
  ['camel', 'Camel', `
    nn......
    Nn.o.d..
    .nooodd.
    .nnnnnnn
    ..n...n.
    ..n...n.`],
  ['sock', 'Sock', `
    ..www
    ..rrr
    ..rrr
    ..rrr
    grrrj
    grrjj`],
  ['rook', 'Rook', `
    s.s.s
    sssss
    .sss.
    .sss.
    iiiii`],
  ['musical-note', 'Musical note', `
    ..ii.
    ..iii
    ..i.i
    ..i..
    ppp..
    ppp..`],
  ['television', 'Television', `
    .S..S.
    ssssss
    saaaas
    saaaas
    ssssss
    .s..s.`],
  ['flamingo', 'Flamingo', `
    .mm....
    Mmm....
    ..m....
    ..mkkk.
    ..kkkkk
    ....r..
    ....r..
    ...rr..`],
  ['carrot', 'Carrot', `
    .g.g.
    .ggg.
    .ooo.
    .ooo.
    .ooo.
    ..o..
    ..o..`],
  ['ice-cream', 'Ice cream', `
    .kkk.
    kkkkk
    ggggg
    ggggg
    .nnn.
    .nnn.
    ..n..
    ..n..`],
  ['star', 'Star', `
    ...d...
    ..ddd..
    ddddddd
    .ddddd.
    ..ddd..
    .dd.dd.
    .d...d.`],
  ['butterfly', 'Butterfly', `
    pp...mm
    pppnmmm
    pppnmmm
    .ppnmm.
    .bbnaa.
    bbbnaaa
    bb...aa`],
  ['dumbbell', 'Dumbbell', `
    .s...i.
    ss...ii
    sseeeii
    ss...ii
    .s...i.`],
  ['pig', 'Pig', `
    m.....m
    mmmmmmm
    mMmmmMm
    mmkkkmm
    mmKkKmm
    .mmmmm.`],
  ['flower', 'Flower', `
    ..mm..
    .mmmm.
    mmddmm
    .mmmm.
    ..g...
    ..g.jj
    ..gjj.`],
  ['steam-train', 'Steam train', `
    rrr..s..
    rar..s..
    rarggggg
    rrrggggg
    nnnnnnnn
    .NN.NN..`],
  ['wine-glass', 'Wine glass', `
    qqqqq
    qqqqq
    .qqq.
    ..e..
    ..e..
    .eee.`],
  ['rabbit', 'Rabbit', `
    .e.e.
    .e.e.
    .e.e.
    eeeee
    eEeEe
    eekee
    .eke.`],
  ['fork', 'Fork', `
    e.e.e
    e.e.e
    eeeee
    ..e..
    ..n..
    ..n..
    ..n..`],
  ['alien', 'Alien', `
    .g...g.
    .ggggg.
    ggGgGgg
    ggggggg
    g.g.g.g
    ..g.g..`],
  ['tree', 'Tree', `
    ..ggg..
    .ggggg.
    ggggggg
    .ggggg.
    ...n...
    ...n...
    ..nnn..`],
  ['ghost', 'Ghost', `
    ..ppp..
    .ppppp.
    .pPpPp.
    .ppppp.
    .ppppp.
    .p.p.p.`],
  ['bottle', 'Bottle', `
    .n.
    .n.
    .j.
    jjj
    jyy
    jyy
    jjj`],
  ['pumpkin', 'Pumpkin', `
    ...gg..
    .oogoo.
    ooooooo
    oOoooOo
    ooooooo
    uuUUUuu
    .uuuuu.`],
  ['giraffe', 'Giraffe', `
    .d.....
    dDd....
    ddd....
    ..d....
    ..d....
    ..ooooo
    ..onnoo
    ..o...o
    ..o...o`],
  ['lightning', 'Lightning', `
    ...ddd
    ..ddd.
    .ddd..
    .ooooo
    ...oo.
    ..oo..
    ..o...`],
  ['flame', 'Flame', `
    ..r..
    .rr..
    .rrr.
    rrdrr
    rdddr
    .ddd.`],
  ['lollipop', 'Lollipop', `
    .mmm.
    mmwmm
    mwwwm
    mmmmm
    .mmm.
    ..n..
    ..n..
    ..n..`],
  ['burger', 'Burger', `
    .ooooo.
    ooooooo
    ggggggg
    nnnnnnn
    ddddddd
    .ddddd.`],
  ['rainbow', 'Rainbow', `
    ..rrrrr..
    .rrdddrr.
    rrddgddrr
    rddgggddr
    rdgg.ggdr`],
  ['acorn', 'Acorn', `
    ..n..
    .nnn.
    nnnnn
    .ooo.
    .ooo.
    ..o..`],
  ['top-hat', 'Top hat', `
    .ssss.
    .ssss.
    .ssss.
    .rrrr.
    iiiiii`],
  ['balloon', 'Balloon', `
    .rrr.
    rkrrr
    rkrrr
    rrrrr
    .rrr.
    ..s..
    ..ss.
    ...s.`],
  ['ladybird', 'Ladybird', `
    ..SsS..
    .rrsuu.
    rRrsuUu
    rrrsuuu
    rRrsuUu
    .rrsuu.`],
  ['lamp', 'Lamp', `
    ..ooo..
    .ooooo.
    ooooooo
    ...n...
    ...n...
    ..ttt..
    ..ttt..`],
  ['sheep', 'Sheep', `
    ..wwwww.
    ssswwwww
    sSswwwww
    .sswwww.
    ...W..W.`],
  ['hen', 'Hen', `
    .rr....
    .Ww...n
    dww..nn
    dwwwwnn
    .wwwww.
    ..www..
    ...o...
    ..oo...`],
  ['robot', 'Robot', `
    ...r...
    ...r...
    .eeeee.
    .eEeEe.
    .eeeee.
    bbbbbbb
    b.bbb.b
    ..s.i..
    ..s.i..`],
  ['panda', 'Panda', `
    WW...WW
    .wwwww.
    wWWwWWw
    wwwwwww
    .eeEee.
    ..eee..`],
  ['snail', 'Snail', `
    .oooo...
    oouuoo.g
    oounoo.g
    .oonoogg
    gggggggg`],
  ['lorry', 'Lorry', `
    ddddd...
    dddddrr.
    dddddraa
    dddddrrr
    ssssssss
    .SS..SS.`],
  ['smile', 'Smile', `
    .ddddd.
    ddDdDdd
    ddddddd
    dDdddDd
    ddDDDdd
    .ddddd.`],
  ['flying-saucer', 'Flying saucer', `
    ...aa...
    ..aaaa..
    ssssssss
    .ssssss.
    ...yy...
    ..yyyy..`],
  ['strawberry', 'Strawberry', `
    ...g...
    .ggggg.
    rrrgrrr
    rRrrrRr
    .rrRrr.
    ..rrr..
    ...r...`],
  ['dinosaur', 'Dinosaur', `
    ....ggg
    ....gGg
    ....gg.
    j..gggg
    jjjggg.
    .jjggg.
    ..v.l..
    ..v.l..`],
  ['tooth', 'Tooth', `
    ww.ww
    wwwww
    wwwww
    ww.ww
    .w.w.`],
  ['pineapple', 'Pineapple', `
    g.g.g
    ggggg
    ..g..
    .ddd.
    ddood
    doodd
    ddddd
    .ddd.`],
  ['church', 'Church', `
    .d.....
    ddd....
    .d.....
    .e.....
    eeerrr.
    eEerrrr
    eeezzzz
    eeezZzz`],
  ['key', 'Key', `
    ddd.....
    dwdddddd
    dwd..d.d
    ddd..d.d`],
  ['umbrella', 'Umbrella', `
    ..rdb..
    .rrdbb.
    rrdddbb
    rrdddbb
    ...n...
    ...n...
    .n.n...
    .nnn...`],
  ['die', 'Die', `
    RrrrR
    rrrrr
    rrRrr
    rrrrr
    RrrrR`],
  ['camera', 'Camera', `
    .rr....
    sssssss
    ssaaass
    ssaAass
    ssaaass
    sssssss`],
  ['bell', 'Bell', `
    ...n...
    ..nnn..
    ..ddd..
    .ddddd.
    .ddddd.
    ddddddd
    ...uu..`],
  ['tulip', 'Tulip', `
    r.r.r
    rrrrr
    rrrrr
    .rrr.
    ..g..
    j.g.l
    jjgll
    ..g..`],
  ['cocktail', 'Cocktail', `
    ...gg
    mmmmm
    .mmm.
    ..m..
    ..e..
    .eee.`],
  ['watermelon', 'Watermelon', `
    grrrrrrrg
    grRrrrRrg
    ggrrRrrgg
    .ggrrrgg.
    ..ggggg..`],
  ['fried-egg', 'Fried egg', `
    ..www..
    .wwwww.
    wwddwww
    wwddwww
    .wwwww.
    ..ww...`],
  ['question-mark', 'Question mark', `
    .ppp.
    pp.pp
    ...pp
    ..pp.
    ..p..
    .....
    ..mm.`],
  ['ice-lolly', 'Ice lolly', `
    .rr.
    rrrr
    oooo
    oooo
    gggg
    .nn.
    .nn.`],
  ['apple', 'Apple', `
    ...ngg.
    ...n...
    .rrrrr.
    rrrrrrr
    rrrrrrr
    .rrrrr.
    ..r.r..`],
  ['t-shirt', 'T-shirt', `
    .bb.bb.
    bbbbbbb
    bbbbbbb
    ..bbb..
    ..iii..
    ..iii..`],
  ['anchor', 'Anchor', `
    ..sss..
    ...s...
    .bbbbb.
    ...i...
    i..i..i
    ii.i.ii
    .iiiii.`],
  ['chair', 'Chair', `
    n....
    n....
    n....
    nrrrr
    nnnnn
    n...n
    n...n`],
  ['teapot', 'Teapot', `
    ....dd...
    t..tttt..
    tt.tttttt
    .tttttt.t
    .tkkkkt.t
    ..ttttttt
    ...tttt..`],
  ['house', 'House', `
    ...r...
    ..rrr..
    .rrrrr.
    rrrrrrr
    .ddddd.
    .dDdnd.
    .dddnd.`],
  ['swan', 'Swan', `
    .www...
    oWww...
    o..w...
    ..ww.ee
    .wweeee
    .wwwww.
    bbbbbbb`],
  ['mushroom', 'Mushroom', `
    ..rrrr..
    .rwwrrr.
    rrrrrkkr
    rrrrrrrr
    ...zz...
    ...zz...
    ...zz...`],
  ['volcano', 'Volcano', `
    .o.r.d.
    .orrrd.
    ..rrr..
    ..nrn..
    .nnnnn.
    nnnnnnn`],
  ['diamond-ring', 'Diamond ring', `
    .aaa.
    ..a..
    .ddd.
    dd.dd
    d...d
    dd.dd
    .ddd.`],
  ['flag', 'Flag', `
    nrrrrr
    nwwwww
    nbbbbb
    n.....
    n.....
    n.....`],
  ['skull', 'Skull', `
    .wwwww.
    wwwwwww
    wWWwWWw
    wwwwwww
    .wwWww.
    .eeeee.
    .e.e.e.`],
  ['pizza', 'Pizza', `
    nnnnnnn
    ddddddd
    .drrdd.
    .ddddd.
    ..ddd..
    ...d...`],
  ['dog', 'Dog', `
    .nn.....
    nNnu...n
    nnnu...n
    ..nnnnnn
    ..nnnnnn
    ..n...n.
    ..n...n.`],
  ['cherries', 'Cherries', `
    ...ggg.
    ..gg.g.
    ..g..g.
    .rr..mm
    rrr.mmm
    .rr.mm.`],
  ['boot', 'Boot', `
    nnn...
    uuu...
    uuu...
    uuuuu.
    uuuuuu
    ssssss
    ss..ss`],
  ['whale', 'Whale', `
    .ccc.....
    ..c......
    .bbbb..bb
    bbbbbb.b.
    bBbbbbbb.
    .aaaaaa..`],
  ['bed', 'Bed', `
    n.......
    nww....u
    nwwbbbbu
    nbbbbbbu
    nnnnnnnu
    n......u`],
  ['moon', 'Moon', `
    ..ddd.
    .ddd..
    ddd...
    ddd...
    ddd...
    .ddd.d
    ..dddd`],
  ['padlock', 'Padlock', `
    .sss.
    .s.s.
    .s.s.
    ddddd
    ddDdd
    ddDdd
    ddddd`],
  ['bone', 'Bone', `
    ww...ww
    wwwwwww
    ww...ww`],
  ['pear', 'Pear', `
    ...ngg
    ..ln..
    ..ll..
    .llll.
    llllll
    llllll
    .llll.`],
  ['headphones', 'Headphones', `
    .sssss.
    ss...ss
    s.....s
    rr...mm
    rr...mm
    rr...mm`],
  ['present', 'Present', `
    dd.dd
    .ddd.
    rrdmm
    rrdmm
    rrdmm`],
  ['aeroplane', 'Aeroplane', `
    ...b...
    ...b...
    .rrbuu.
    rrrbuuu
    ...b...
    ...b...
    ..iii..`],
  ['fox', 'Fox', `
    u.....u
    uu...uu
    uuuuuuu
    uUuuuUu
    wwuuuhh
    .wwuhh.
    ...U...`],
  ['snake', 'Snake', `
    ..gggg..
    ..gGggrr
    ..g.....
    ..jjjjj.
    ......j.
    .vvvvvv.
    vv......`],
  ['palm-tree', 'Palm tree', `
    .gg.jj.
    ggggjjj
    g..nn.j
    ...n...
    ...n...
    ..nn...
    .ddddd.`],
  ['banana', 'Banana', `
    .....n
    .....n
    ....dd
    ....dd
    ...ddd
    dddddd
    .dddd.`],
  ['crown', 'Crown', `
    d..d..d
    d.ddd.d
    ddddddd
    ddddddd
    ppppppp`],
  ['candle', 'Candle', `
    ..o..
    .ooo.
    .oyo.
    ..y..
    .rrr.
    .rrr.
    .rrr.
    ddddd`],
  ['car', 'Car', `
    ..rrrr..
    .rraarr.
    rrrrrrrr
    rrrrrrrr
    .RR..RR.`],
  ['sailing-boat', 'Sailing boat', `
    ...r...
    ...rr..
    ..yrrr.
    .yyrrrr
    ...n...
    nnnnnnn
    .nnnnn.`],
  ['mountain', 'Mountain', `
    ...w...
    ..www..
    ..wsw..
    .sssss.
    sssssss`],
  ['light-bulb', 'Light bulb', `
    .ddd.
    ddddd
    ddodd
    ddodd
    .ddd.
    .sss.
    ..s..`],
  ['axe', 'Axe', `
    ss.n.
    sssnn
    sssn.
    ss.n.
    ...n.
    ...n.`],
  ['mouse', 'Mouse', `
    kk...hh
    kkeeehh
    .eEeEe.
    .eeeee.
    ..eee..
    ...E...`],
  ['heart', 'Heart', `
    .rr.rr.
    rrrrrrr
    rrrrrrr
    .rrrrr.
    ..rrr..
    ...r...`],
  ['octopus', 'Octopus', `
    ..ppp..
    .ppppp.
    .pPpPp.
    .ppppp.
    mmqqqii
    m.q.q.i
    m.q.q.i`],
  ['elephant', 'Elephant', `
    .sseeee.
    sSsbeeee
    sssbeeee
    s.eeeeee
    s.ee..ee
    s.ee..ee`],
  ['duck', 'Duck', `
    .dd....
    .Ddd...
    uudd..d
    ..ddddd
    ..dyydd
    ...ddd.`],
  ['cat', 'Cat', `
    o...o..
    ooooo..
    oOoOo..
    ooooo.u
    .nnn..u
    .nnnn.u
    .nnnnuu`],
  ['cactus', 'Cactus', `
    ...g...
    ...g..g
    g..g..g
    g..gggg
    gggg...
    ...g...
    .uuuuu.
    ..uuu..`],
  ['owl', 'Owl', `
    n...n
    nnnnn
    nNdNn
    nndnn
    nzzzn
    .zzz.`],
  ['crab', 'Crab', `
    uu...oo
    u.....o
    u.R.R.o
    urrrrro
    .rrrrr.
    rr...rr`],
  ['cupcake', 'Cupcake', `
    ..rr..
    .kkkk.
    kkkkkk
    kkkkkk
    .tbbt.
    .tttt.`],
  ['rocket', 'Rocket', `
    ..r..
    .rrr.
    .eee.
    .eEe.
    .eee.
    bbbbb
    b.o.b
    ..o..`],
  ['frog', 'Frog', `
    ggg.ggg
    gGgggGg
    ggggggg
    ggrrrgg
    .ggggg.
    jjjjjjj`],
  ['helicopter', 'Helicopter', `
    sssssss.
    ...s....
    .aarr..r
    aaarrrrr
    .rrrr...
    ..n.....
    nnnnn...`],
  ['trophy', 'Trophy', `
    ddddddd
    d.ddd.d
    ..ddd..
    ...o...
    ...o...
    ..nnn..`],
  ['gem', 'Gem', `
    .aaabb.
    aaaabbb
    .iiiii.
    ..iii..
    ...i...`],
  ['sword', 'Sword', `
    ..e..
    ..e..
    ..e..
    ..e..
    ..e..
    ddddd
    ..d..
    ..d..`],
  ['magnet', 'Magnet', `
    ee..ww
    ee..ww
    rr..bb
    rr..bb
    rrrbbb
    .rrbb.`],
  ['penguin', 'Penguin', `
    .sss.
    sSsSs
    ssoss
    swows
    swwws
    .www.
    ddddd`],
  ['bee', 'Bee', `
    ..cca..
    ..cca..
    .dDdDd.
    DdDdDdd
    .ddddd.`],
  ['guitar', 'Guitar', `
    ..n..
    ..n..
    ..n..
    .ooo.
    .oOo.
    ooooo
    ooooo
    .ooo.`],
  ['pencil', 'Pencil', `
    kkk
    kkk
    ddd
    ddd
    ddd
    hhh
    .H.`],
  ['hammer', 'Hammer', `
    ssssss
    sssss.
    ..n...
    ..n...
    ..n...
    ..n...`],
];
