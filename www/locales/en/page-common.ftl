size = { $rows } × { $columns }
cannot-load = A part of Boardwalk could not be loaded. Check the connection, then reload the page.
too-old = This browser is too old for Boardwalk. It needs at least Safari { $safari }, Chrome or Edge { $chrome }, or Firefox { $firefox }.
