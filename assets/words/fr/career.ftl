# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

career = Carrière
career-percent = Fait à { $percent } %
career-next = À venir : { $reward } · { $need }
career-all-won = Tu as tout gagné
career-alone = en solo

district-grocery = Grand-Rue
district-parking = Le Périph
district-freight = Le Dépôt
district-mall = La Galerie
district-holiday = L'Aéroport
district-lantern = Le Port

briefing-start = Jouer
briefing-prize = À la première étoile : { $prize }
briefing-locked =
    { $count ->
        [one] Encore une étoile pour participer
       *[other] Encore { $count } étoiles pour participer
    }

goal-finish = Termine
goal-win = Gagne
goal-place = Finis { $place } ou mieux
goal-margin = Gagne de { $seconds } s
goal-time = En { $time } max.
goal-wall-hits =
    { $count ->
        [0] Évite les murs
        [one] Touche un mur au plus
       *[other] Touche { $count } murs au plus
    }
goal-eggs =
    { $count ->
        [one] Garde une boîte d'œufs
       *[other] Garde { $count } boîtes d'œufs
    }
goal-cans =
    { $count ->
        [one] Renverse { $count } conserve
       *[other] Renverse { $count } conserves
    }
goal-bays =
    { $count ->
        [one] Gare-toi sur { $count } place
       *[other] Gare-toi sur { $count } places
    }
goal-goods =
    { $count ->
        [one] Finis avec { $count } article
       *[other] Finis avec { $count } articles
    }
goal-boosts =
    { $count ->
        [one] Gagne { $count } turbo en drift
       *[other] Gagne { $count } turbos en drift
    }
goal-banked =
    { $count ->
        [one] Encaisse { $count } article
       *[other] Encaisse { $count } articles
    }
goal-used =
    { $count ->
        [one] Utilise { $count } article
       *[other] Utilise { $count } articles
    }
goal-medal = Médaille { $medal }
goal-cup-trophy = Finis la coupe sur le podium
goal-cup-win = Gagne la coupe en mode { $level }

count-wall-hits = chocs { $count }
count-boosts = turbos { $count }
count-banked = encaissés { $count }
count-used = utilisés { $count }
count-eggs = boîtes { $count }
count-cans = conserves { $count }
count-bays = places { $count }
count-goods = articles { $count }

prize-won = Nouveau au garage
need-event = gagne une étoile dans « { $event } »
need-stars =
    { $count ->
        [one] récolte { $count } étoile
       *[other] récolte { $count } étoiles
    }
need-medals =
    { $count ->
        [one] gagne une médaille { $medal } en chrono
       *[other] gagne la médaille { $medal } sur { $count } circuits
    }
need-trophy = gagne un trophée en { $cup }
need-streak =
    { $count ->
        [one] cours un circuit du jour
       *[other] cours { $count } circuits du jour d'affilée
    }

paint-usual = Rouge tomate
paint-bubblegum = Rose bonbon
paint-lime = Vert lime
paint-cocoa = Brun cacao
paint-navy = Bleu marine
paint-milk = Blanc lait
paint-beetroot = Betterave
paint-liquorice = Noir réglisse
paint-gold = Doré
flag-usual = Sans fanion
flag-chequered = Fanion damier
flag-carrot = Fanion carotte
flag-parking = Fanion parking
flag-hazard = Fanion danger
flag-rainbow = Arc-en-ciel
flag-windsock = Manche à air
flag-koi = Carpe koï
flag-pirate = Fanion pirate
horn-usual = Sonnette
horn-duck = Coin-coin
horn-klaxon = Klaxon
horn-chime = Carillon
horn-fanfare = Fanfare
horn-foghorn = Sirène

beaten-rookie = Moi, je fais juste un remplacement.
beaten-penny = J'ai refait les comptes deux fois. Tu as bel et bien été plus rapide.
beaten-spike = Ha ! Quel sale coup ! Refais-le.
beaten-minty = D'accord, tu as gagné. Mais qui avait la classe ?
beaten-sly = Je t'ai fait un cadeau. Ça fait partie du plan.
beaten-plum = Hum. Petit chariot. Grosse poussée.
beaten-gran = Oh, bravo, mon chou. Fais attention en rentrant.
beaten-dozy = C'est fini ? J'ai tout raté ?
gloat-rookie = La chance du débutant. Pourvu que ça dure.
gloat-penny = Pile dans le budget. Je t'envoie mes calculs ?
gloat-spike = Tu as ralenti, là-bas. Quelle drôle d'idée !
gloat-minty = En travers tout du long, et quand même devant.
gloat-sly = Merci pour l'aspiration. Sans toi, rien n'était possible.
gloat-plum = Tu gênais. Maintenant, tu es derrière.
gloat-gran = Soixante ans de samedis, mon chou. Tiens, une pastille.
gloat-dozy = J'ai gagné ? Je cherchais le fromage.

pleased-penny = Satisfaisant. Venant de moi, c'est beaucoup.
pleased-spike = Voilà comment on se fait bannir d'un magasin !
pleased-minty = Fluide. J'ai failli prendre des notes.
pleased-sly = Très joli. Je dirai que je t'ai tout appris.
pleased-plum = Bien. Plum approuve.
pleased-gran = Ravissant, mon chou. Je savais que tu en étais capable.
pleased-dozy = Ooh. J'ai tout vu sans m'endormir.
let-down-penny = Le compte n'y est pas. Recommence, je te prie.
let-down-spike = Trop de prudence, ou pas assez. Retournes-y !
let-down-minty = Pas encore de rythme. Détends-toi et réessaie.
let-down-sly = Aïe. Je dirai qu'on ne se connaît pas.
let-down-plum = Non. Encore. Plus fort.
let-down-gran = Ce n'est rien, mon chou. Ça va toujours mieux la deuxième fois.
let-down-dozy = J'ai peut-être rêvé, mais je crois que c'est raté.
