## The computers' levels, in a sentence

level-easy = kolay
level-two = 2. düzey
level-three = 3. düzey
level-normal = orta
level-five = 5. düzey
level-six = 6. düzey
level-seven = 7. düzey
level-hard = zor

## As the choices of a command

choice-easy = 1. düzey (kolay)
choice-2 = 2. düzey
choice-3 = 3. düzey
choice-normal = 4. düzey (orta)
choice-5 = 5. düzey
choice-6 = 6. düzey
choice-7 = 7. düzey
choice-hard = 8. düzey (zor)
choice-match = sana göre: sonuçlarına bakıp dengeli bir oyun kurar

## Which level `match` has picked, and why

match-first = 🎯 { $levels } düzey var, sen **{ $level }. düzeyden** başlıyorsun. Kazandıkça yükselir, kaybettikçe inersin.
match-why =
    .won = Geçen oyunda { $level }. düzeyi yendin
    .lost = Geçen oyunda { $level }. düzeye yenildin
    .resigned = Geçen oyunda { $level }. düzeye karşı pes ettin; bu yenilgi sayılır
    .mixed = { $level }. düzeye karşı son oyununda ne tam kazandın ne de kaybettin
match-level =
    .up = 🎯 { $why }. { $before }. düzeyden **{ $level }. düzeye** çıkıyorsun ({ $levels } düzey var).
    .down = 🎯 { $why }. { $before }. düzeyden **{ $level }. düzeye** iniyorsun ({ $levels } düzey var).
    .same = 🎯 { $why }. **{ $level }. düzeyde** kalıyorsun ({ $levels } düzey var).
