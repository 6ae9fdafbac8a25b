command-review = Son oyunundan ders çıkar: en iyi turun, en büyük hataların ve daha iyi turlar

button-review = İncele
button-overview = Genel bakış
button-step-through = Tur tur gez
button-find-better = Daha iyisini bul
button-show-better = Göster
button-next-slip = Sonraki hatam
button-next-own-turn = Sonraki turum
button-see-why = Nedenini gör
button-finest = ⭐ En iyi tur
button-play-on-here = Buradan devam et
refused-nothing-to-review = İncelenecek bitmiş bir oyunun yok. Bir oyun ancak bittikten sonra incelenebilir.

review-played-on = **{ $title }** seçtiğin konumdan sürüyor. Bu oyun istatistiklerine girmez.
review-coming = Oyun gözden geçiriliyor…
review-heading = **İnceleme: { $title }**
    En alttaki şerit, { $seat } için kazanma şansı.
review-progress = Turlar değerlendiriliyor: { $done }/{ $turns }…
review-accuracies = 100 üzerinden isabet: { $accuracies }
review-accuracy = { $seat } { $accuracy }
review-as-another = Kendini { $seat } yerine koy.
review-costliest = En büyük hataların: { $turns }.
review-graded-turn = { $number }. tur ({ $grade })
review-flawless = Hiç hata bulamadım. Güzel oynadın!
review-finest = ⭐ En iyi oynadığın tur: { $number }. tur. { $gain }
review-habit = 🎯 **Buna çalış** (en çok bundan kaybettin, { $turns } turda): { $advice }
review-slip = { $rank }) { $number }. tur
review-another = Başka bir oyuncuyu incele
review-chart = { $seat } için kazanma şansı. { $chances }.
review-point = { $number }. turdan sonra: %{ $chance }

grade-good = iyi
grade-slip = küçük hata
grade-mistake = hata
grade-blunder = büyük hata
review-grade =
    .good = ✅ İyi bir tur
    .slip = 🟡 Küçük hata
    .mistake = 🟠 Hata
    .blunder = 🔴 Büyük hata

review-turn = **Tur { $number }/{ $turns }**: { $seat }
review-played = **Oynadığın:** { $moves }
review-reply = Ardından { $seat } şunu oynayabilir: { $moves }
review-find-better = **{ $number }. tur.** Daha iyisini bulabilir misin?
review-tried = **Denemen:** { $moves }
review-mark =
    .found = ✅ **Buldun!** Daha iyisini ben de bilmiyorum.
    .nearer = 🟡 Oyundaki turdan **daha iyi**, ama en iyisi değil.
    .no-better = ❌ Oyundaki turdan **daha iyi değil**.
review-better = **En iyi tur:** { $moves }
review-chances = Kazanma şansı: { $chances }
review-chance = { $letter } %{ $before } → %{ $after }

cartagena-gain = { $gain } bölge ilerledin.
cartagena-fault =
    .missed-win = Bu turda oyunu kazanabilirdin.
    .gift-win = Bu turdan sonra { $rival } hemen kazanabiliyor.
    .gift-jump = Yolu açtın: { $rival }, { $symbol } kartıyla { $spaces } bölge atlayabiliyor.
    .stopped = { $most } hamle hakkın varken { $moves } hamle yapıp durdun.
    .far-back = Yalnızca { $cards } kart için { $spaces } bölge geri gittin.
    .needless-back = Elinde { $cards } kart varken kart için geri gittin; turu { $spaces } bölge daha ileride bitirebilirdin.
    .missed-jump = { $spaces } bölgelik bir atlayışı kaçırdın.
    .missed-ladder = Art arda { $symbol } kartları oynasaydın her korsanın bir öncekinin üstünden atlayacaktı.
    .slow = Korsanların { $spaces } bölge daha ilerleyebilirdi.
    .one-card = Tek korsanın yanına dönüp 1 kart çektin; iki korsanın yanına dönsen 2 kart çekerdin.
    .short-step = Yalnızca { $spaces } bölge ilerlemek için bir { $symbol } kartı harcadın.
    .few-cards = Elinde { $more } kart kalabilirdi, ama { $cards ->
        [0] hiç kart kalmadı
       *[other] { $cards } kart kaldı
    }.
    .straggler = Bir korsanını çok geride, { $space ->
        [0] kalede
       *[other] { $space }. bölgede
    } bıraktın.
    .no-next-jump = { $spaces ->
        [0] Sonraki tura oynayacak kartın kalmadı.
       *[other] Sonraki tura en çok { $spaces } bölgelik bir atlayışın kaldı.
    }
cartagena-merit =
    .win = Böylece bütün korsanların filikaya biner ve kazanırsın.
    .stops-win = Böyle oynarsan { $rival } için hemen kazanmanın kesin bir yolu kalmaz.
    .smaller-gift = { $spaces ->
        [0] Böyle oynarsan { $rival } hiç ilerleyemez.
       *[other] Böyle oynarsan { $rival }, { $instead } yerine en çok { $spaces } bölge atlayabilir.
    }
    .jump = Tek bir { $symbol } kartı korsanını { $spaces } bölge ileri götürür.
    .draw-first = Önce geri gidersen { $symbol } kartını çeker, onunla { $spaces } bölge atlarsın.
    .ladder = Art arda { $cards } { $symbol } kartıyla her korsan bir öncekinin üstünden atlar: toplam { $spaces } bölge.
    .further = Korsanların, oynadığın tura göre { $spaces } bölge daha ilerler.
    .draws = Toplam { $spaces } bölge geri gidip { $drawn } kart çekersin; elinde { $instead } yerine { $cards } kart kalır.
    .keeps = Kartlarını uzun atlayışlara saklarsın: elinde { $instead } yerine { $cards } kart kalır.
    .brings-up = En gerideki korsanın { $spaces } bölge daha ileride olur.
    .next-jump = Elinde bir { $symbol } kartı kalır; kimse kıpırdamazsa sonraki turda onunla { $spaces } bölge atlarsın.
cartagena-habit =
    .finish = Filikaya yaklaşınca önce hemen kazanıp kazanamayacağına bak.
    .gifts = Turu bitirmeden, sıradaki oyuncuya hangi atlayışları açtığına bak.
    .moves = Turundaki bütün hamleleri kullan.
    .retreats = Yalnızca kart gerekince geri git, o zaman da az git.
    .jumps = Önündeki bölgeleri dolu olan şekli ara: en uzağa o götürür.
    .ladders = Aynı şekilli kartları art arda oyna; her korsan daha uzağa atlar.
    .pairs = Geri giderken iki korsanın yanına dön: 2 kart çekersin.
    .steps = Kartlarını uzun atlayışlara sakla.
    .cards = Elini boşaltma: kartların bitmeden geri gidip yenisini çek.
    .stragglers = En gerideki korsanını, üstünden atlayacağı korsanlar varken ilerlet.
    .planning = Sonraki turda uzun atlatacak kartı elinde tut.

lashtan-gain = { $gain } mal kaptın.
lashtan-fault =
    .missed = { $more } mal kapabilirdin, ama { $goods ->
        [0] hiç mal kapmadın
       *[other] yalnızca { $goods } mal kaptın
    }.
    .gift = Fırsat verdin: { $rival }, { $ship } gemisinden { $goods } { $colour } mal kapabiliyor.
    .no-follow-up = { $goods ->
        [0] Böylece sonraki turunda kapacak mal kalmıyor.
       *[other] Böylece sonraki turunda en çok { $goods } mal kapabiliyorsun.
    }
    .few-ships = { $ships ->
        [0] Oynayacak kadar malı olan gemin kalmadı.
       *[other] Oynayacak kadar malı olan yalnızca { $ships } gemin kaldı.
    }
    .fed-ships = Karşı tarafa, oynayacak kadar malı olan { $ships } gemi bıraktın.
    .missed-own-lease = Kiraladığın gemilere { $goods ->
        [0] hiç mal bırakmadın
       *[other] yalnızca { $goods } mal bıraktın
    }.
    .fed-lease = Başkasının kiraladığı gemilere { $goods } mal bıraktın.
    .cheap-rent = { $ship } gemisini çok ucuza vermeye razı oldun: yaklaşık { $goods } mal toplar, sana ise yaklaşık { $rent } mal kalır.
    .dear-rent = { $ship } için fazla kiraya razı oldun: yaklaşık { $goods } mal toplar, kirası ise yaklaşık { $rent } mal tutar.
    .refused-rent = Yaklaşık { $rent } mallık kirayı geri çevirip { $ship } gemisini boş bıraktın.
    .refused-ship = { $ship } gemisini kiralamadın; oysa yaklaşık { $rent } mal kirayla yaklaşık { $goods } mal toplardı.
    .cheap-castle = Kale geçen sezon { $goods } mal topladı; sen ise yalnızca { $share } mal karşılığında { $rival } kaleyi { $seasons } sezon tutsun dedin.
    .dear-castle = Kale geçen sezon yalnızca { $goods } mal topladı; sen ise { $seasons } sezon için her oyuncuya { $share } mal teklif ettin.
    .refused-castle = { $rival } kale için sana { $share } mal teklif etti, ama kabul etmedin.
lashtan-merit =
    .captures = Böylece { $ship } gemisinden { $goods } { $colour } mal kaparsın.
    .smaller-gift = Böyle oynarsan sıradaki oyuncu { $instead } mal yerine { $goods ->
        [0] hiç mal kapamaz
       *[other] en çok { $goods } mal kapabilir
    }.
    .follow-up = Sonraki turunu hazırlarsın: o zaman { $ship } gemisinden { $goods } { $colour } mal kapabilirsin.
    .keeps-ships = Oynayabileceğin { $instead } yerine { $ships } gemin kalır; hamlelerin daha geç tükenir.
    .starves = Karşı tarafın oynayabileceği { $instead } gemi yerine { $ships ->
        [0] hiç gemisi kalmaz
       *[other] { $ships } gemisi kalır
    }; hamleleri daha çabuk tükenir.
    .own-lease = Kiraladığın gemilere { $goods } mal bırakırsın; sezon bitince onları sen toplarsın.
    .avoids-lease = Başkasının kiraladığı gemilere { $goods ->
        [0] hiç mal bırakmazsın
       *[other] yalnızca { $goods } mal bırakırsın
    }.
    .stays-empty = Gemi boş kalırsa mallarını başkası toplayamaz.
    .earns-rent = Bu anlaşma sana yaklaşık { $rent } mal kira getirir.
    .good-rent = Yaklaşık { $rent } mal kirayla yaklaşık { $goods } mal toplarsın.
    .pays-nothing = Pas geçersen hiçbir şey ödemezsin.
    .shares-castle = Kaleyi kimse kiralamazsa mallarındaki payın sende kalır.
lashtan-habit =
    .captures = Seçmeden önce her gemiye ve renge bak: daha çok mal kapabilirsin.
    .gifts = Oynamadan önce, ardından sıradaki oyuncunun ne kapabileceğine bak.
    .planning = Malları, sonraki turunda kapabileceğin yerlere bırak.
    .ships = Oynamayı sürdürebilmek için gemilerinde en az 3 mal tut.
    .feeding = Karşı tarafın gemilerini 3 mala tamamlamamaya çalış.
    .leases = Malları başkasının değil, kendi kiraladığın gemilere bırak.
    .cheap-rents = Geminin toplayacağının yaklaşık yarısını iste; yoksa boş bırak.
    .dear-rents = Bir geminin toplayacağının yarısından fazlasını teklif etme.
    .refusals = Bir teklifi, sana ne getireceğini saymadan geri çevirme.
    .castle = Kale için verilen teklifi, kalenin bir sezonda topladığıyla karşılaştır.
