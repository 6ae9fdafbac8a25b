## The computers' levels, in a sentence

level-easy = kolay
level-two = 2. seviye
level-three = 3. seviye
level-normal = orta
level-five = 5. seviye
level-six = 6. seviye
level-seven = 7. seviye
level-hard = zor

## As the choices of a command

choice-easy = 1. seviye (kolay)
choice-2 = 2. seviye
choice-3 = 3. seviye
choice-normal = 4. seviye (orta)
choice-5 = 5. seviye
choice-6 = 6. seviye
choice-7 = 7. seviye
choice-hard = 8. seviye (zor)
choice-match = sana göre: kazandıkça zorlaşır, kaybettikçe kolaylaşır

## Which level `match` has picked, and why

match-first = 🎯 { $levels } seviye var, sen **{ $level }. seviyeden** başlıyorsun. Kazandıkça seviyen yükselir, kaybettikçe düşer.
match-why =
    .won = Geçen oyunda { $level }. seviyeyi yendin
    .lost = Geçen oyunda { $level }. seviyeye yenildin
    .resigned = Geçen oyunda { $level }. seviyeye karşı pes ettin, bu da yenilgi sayılır
    .mixed = { $level }. seviyeye karşı son oyunda ne yendin ne de yenildin
match-level =
    .up = 🎯 { $why }. { $before }. seviyeden **{ $level }. seviyeye** çıkıyorsun ({ $levels } seviye var).
    .down = 🎯 { $why }. { $before }. seviyeden **{ $level }. seviyeye** iniyorsun ({ $levels } seviye var).
    .same = 🎯 { $why }. **{ $level }. seviyede** kalıyorsun ({ $levels } seviye var).
