# This Turkish translation is model-written. The English in ../en is its source.

## Commands

command-tournament = İsviçre usulü, lig ve eleme turnuvaları
command-tournament-create = Bu kanalda bir turnuva için kayıt aç
    .game = Hangi oyun
    .format = Eşleşmeler nasıl yapılsın
    .variant = O oyunun çeşitlerinden biri; seçmezsen Jamaika ya da basit oyun
    .table_size = Bir masada kaç kişi otursun; seçmezsen 2
    .rounds = İsviçre usulü için; seçmezsen katılıma göre 3 ile 8 arası
    .pace = Bir tur en fazla ne kadar sürsün
    .name = Turnuvanın adı
command-tournament-start = Kaydı kapat ve başlat. Düzenleyen ya da moderatör içindir
command-tournament-standings = Puan durumu, senin sıran ve nerede oynadığın
command-tournament-withdraw = Turnuvadan çekil
command-tournament-cancel = Turnuvayı iptal et. Düzenleyen ya da moderatör içindir
choice-swiss = İsviçre usulü: birkaç raunt, aynı puandakilere karşı
choice-league = lig: herkes herkesle oynar
choice-knockout = eleme: yalnız kazananlar devam eder

## Buttons

button-tournament-mine = Benim yerim
button-tournament-standings = Puan durumu
button-tournament-come-back = Yeniden katıl
button-tournament-export = Tabloyu indir
button-tournament-rules = Turnuva kuralları
button-tournament-withdraw = Çekil
button-tournament-cancel = Turnuvayı iptal et

## The sign-up

tournament-kind =
    .swiss = İsviçre usulü turnuva: { $game }
    .league = Lig: { $game }
    .knockout = Eleme turnuvası: { $game }
tournament-pitch =
    .swiss = Herkes her rauntta oynar. Masalar { $size } kişiliktir.
    .league = Herkes herkesle oynar. Masalar { $size } kişiliktir.
    .knockout = Yalnız kazananlar devam eder. Masalar { $size } kişiliktir.
tournament-rounds = Raunt sayısı: { $rounds }.
tournament-notice = Oyunlar puanlıdır. Her oyunda seni bir alt başlığa çağırırım; gizli kartların özel mesajla gelir.
tournament-entrants = { $count ->
        [0] Henüz kimse katılmadı.
       *[other] **Katılanlar ({ $count })**: { $names }
    }
tournament-needs = { $least }–{ $most } kişiyle oynanır. Başlat'a { $organiser } ya da bir moderatör basar.

## The standings

tournament-stage =
    .playing = İlk raundun eşleşmeleri yapılıyor…
    .finished = Kesin sonuçlar
    .no-champion = Kazanacak kimse kalmadığı için turnuva şampiyonsuz bitti.
    .cancelled = Bu turnuva iptal edildi.
    .expired = Bu turnuva 30 günde başlatılmadığı için kaydı kapandı.
tournament-round = Raunt { $round }{ $rounds ->
        [0] {""}
       *[other] /{ $rounds }
    }: { $games ->
        [0] bütün oyunlar bitti
       *[other] bitmesi beklenen { $games } oyun var
    }
tournament-row = **{ $place }** · { $name }: { $result }
tournament-tied = { $points } ({ $deciders })
tournament-withdrawn = { $result }, çekildi
tournament-more = …ve { $count } kişi daha: Benim yerim'e bas.
tournament-champion = 🏆 { $people } { $people_count ->
        [1] şampiyon oldu!
       *[other] şampiyonluğu paylaştı!
    }
tournament-you =
    .playing = Oyunun burada: { $thread }
    .opening = Masan açılmak üzere. Seni oraya çağıracağım.
    .waiting = Şu an oyunun yok. Yeni bir oyunun olursa seni çağıracağım.
    .withdrawn = Çekilmiş durumdasın. Yeniden katıl'a basarsan sonraki rauntta oynarsın.
    .out = Bu turnuvadan elendin.
tournament-export =
    .standings = Hesap tablosu için puan durumu.
    .games = Hesap tablosu için bütün oyunlar ve baylar.

## At its tables

tournament-began = **{ $title }** başlıyor. Bu bir turnuva oyunu.
tournament-away = Masada olmayanlar turnuvadan çekilmiş sayılır. Yeniden katılıp katılamayacağını Puan durumu'nda görürsün.
tournament-draw = Oyun, turnuvada masadakiler arasında berabere sayılır.
closing-called-off = Bu masaya uzun süre ulaşılamadığı için oyun turnuvada berabere sayıldı. Son durum şöyleydi:

## Coming and going

tournament-back = Hoş geldin! Sonraki raunttan itibaren yine oynuyorsun.
tournament-withdrew = Turnuvadan çekildin.

## The rules

tournament-rules =
    .swiss =
        Her rauntta, puanı sana yakın olan ve daha önce karşılaşmadığın kişilerle oynarsın; koltuğun değişir. Bir kişi artarsa alt sıralardan, henüz bay geçmemiş biri bay geçer ve 1 puan alır.
        En çok puanı toplayan kazanır. Eşitlikte sırasıyla rakiplerin puanına, aralarındaki oyunlara ve galibiyet sayısına bakılır.
    .league =
        Herkes herkesle karşılaşana kadar oynanır; koltuğun değişir. Rakibin olmayan raundu bay geçer, 1 puan alırsın.
        En çok puanı toplayan kazanır. Eşitlikte önce aralarındaki oyunlara, sonra galibiyet sayısına bakılır.
    .knockout =
        Her masanın galibi devam eder. İki kişi, koltuk değiştirerek iki oyun oynar. Eşit kalanlar belirleyici bir oyun oynar; yine eşitlerse kura çekilir. İlk raunt ve bay geçenler kurayla belirlenir. İki kişilik masalarda kazananlar sonra eşleşme ağacını izler. Biri çekilip yeri boş kalırsa o raundun kurasını yeniden çekerim.
    .points = Bir oyunda birinci 1, sonuncu 0 puan alır; aradakiler eşit aralıklarla sıralanır. Eşitler puanı paylaşır. Sonuçsuz biten oyun berabere sayılır.
    .absence = Oyundan ayrılan 0 alır. Üst üste üç kez sırasını kaçıran, oyun bitene kadar dönmezse 0 alır ve turnuvadan çekilmiş sayılır. Canlı tempoda ilk sıranı kaçırman da aynı sonucu verir.
        Oyunların bitmeden çekilirsen sıralamada devam edenlerin altına inersin. Ligde oyunlarının yarısını oynamadan çekilirsen o oyunlar kimse için sayılmaz.

## Refusals

refused-bad-table-size = Bu oyunun masaları { $least }–{ $most } kişiliktir.
refused-bad-rounds = İsviçre usulünde 1–{ $most } raunt olur.
refused-rounds-are-for-swiss = Raunt sayısı yalnız İsviçre usulünde seçilir. O seçeneği boş bırak.
refused-tournament-needs-clock = Turnuvada süre olmalı; yoksa gelmeyen tek bir kişi herkesi bekletir. Başka bir tempo seç.
refused-name-too-long = Ad en fazla { $most } karakter olabilir.
refused-other-games-variant = O çeşit başka bir oyunun. Bu oyunun çeşitleri: { $variants }.
refused-not-a-text-channel = Turnuva her masa için bir alt başlık açar; bu yüzden sıradan bir metin kanalında oluştur.
refused-channel-has-tournament = Bu kanalda zaten bir turnuva var; `/tournament standings` ile görebilirsin. Başka bir kanal kullan ya da bitmesini bekle.
refused-no-tournament = Bu kanalda turnuva yok. `/tournament create` ile açabilirsin.
refused-tournament-unreadable = Bu turnuvanın verisi bozulmuş; botun günlüğüne yazıldı. Oyunları yine de bitirilebilir; `/tournament create` ile yenisini açabilirsin.
refused-tournament-full = Bu turnuva { $most } kişiyle doldu.
refused-too-few-entrants = Turnuva için en az { $least } kişi gerek. Oynamak isteyen herkes, düzenleyen de, Katıl'a basmalı.
refused-tournament-started = Bu turnuva başladı bile.
refused-tournament-over = Bu turnuva bitti. `/tournament create` ile yenisini açabilirsin.
refused-already-entered = Zaten bu turnuvadasın.
refused-not-entered = Bu turnuvada oynamıyorsun.
refused-no-way-back = Eleme turnuvasına geri dönülemez.
refused-organiser-only = Bunu yalnız turnuvayı oluşturan kişi ya da bir moderatör yapabilir.
refused-tournament-seat = Turnuva koltuğu başkasına verilemez. Sahibi `/table leave` ile bırakabilir.
