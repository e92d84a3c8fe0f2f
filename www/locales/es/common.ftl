### Model-translated from ../en/.

placed = Línea { $line }, columna { $column }: { $sentence }
list-more = { $count } más
out-of-time = Se acabó el tiempo antes de saber la respuesta.
out-of-memory = Esto necesita más memoria que los { $mebibytes } MiB permitidos.

seen-also = { $before }, { $next }
seen-square = { $square }
seen-piece = { $piece }
seen-free = vacía
seen-wall = muro
seen-hole = agujero
seen-black = negra
seen-white = blanca
seen-start = inicio
seen-visited = visitada, número { $number }
seen-star = estrella
seen-star-collected = estrella, recogida
seen-finish = meta
seen-legal-move = movimiento válido
seen-chosen = elegida
seen-crossed = tachada
seen-asked-yes = consultada: sí
seen-asked-no = consultada: no
seen-asked-number = consultada: { $number }
seen-ringed = con un círculo
seen-fixed = no puede moverse nunca
seen-forced = tiene que moverse
seen-group = grupo { $number }
seen-joined = unida a { $square }
seen-onward =
    { $jumps ->
        [one] { $jumps } salida
       *[other] { $jumps } salidas
    }
seen-cost =
    { $placements ->
        [one] { $placements } colocación
       *[other] { $placements } colocaciones
    }
