°
Pink *................Z≤Digits on the line are odd.∫1 drawn line S
fpuzzlesG{"line":[{"lines":[["R1C1","R2C2"]],"outlineC":"#FF00AA","width":0.3}]}Œ
Pink *................R1423231441323241Z1423231442313142	≤Digits on the line are odd.∫1 drawn line S
fpuzzlesG{"line":[{"lines":[["R1C1","R2C2"]],"outlineC":"#FF00AA","width":0.3}]}–7*1..4.4.22.4.4..1J e3a3b5d88493ac8dcfcbe0c10a381e05ÿ