-- La Mesa's mailbox, for Supabase. Paste all of it into the SQL Editor and run it.
-- Running it again is safe, and keeps what the mailbox holds. docs/buzon.md describes the calls and the limits.
--
-- To take no new couples:  update la_mesa.puerta set abierta = false where abierta;

-- The API does not expose this schema. Only the four functions in `public` reach it.
create schema if not exists la_mesa;

create table if not exists la_mesa.puerta (abierta boolean not null);
insert into la_mesa.puerta select true where not exists (select from la_mesa.puerta);

-- Times are seconds since 1970. The two counts are for the minute that began at `visto`.
create table if not exists la_mesa.buzones (
  id text primary key,
  visto bigint not null,
  llamadas integer not null default 0,
  timbres integer not null default 0
);

create table if not exists la_mesa.sobres (
  buzon text not null references la_mesa.buzones on delete cascade,
  aparato text not null,
  casilla text not null,
  visto bigint not null,
  huella text not null,
  letras integer not null,
  sobre text not null,
  primary key (buzon, aparato, casilla)
);

alter table la_mesa.puerta enable row level security;
alter table la_mesa.buzones enable row level security;
alter table la_mesa.sobres enable row level security;

-- Without pg_net everything works but ringing a closed phone.
do $$ begin
  create extension if not exists pg_net with schema extensions;
exception when others then
  raise notice 'No pg_net, so the mailbox will ring no phone: %', sqlerrm;
end $$;

create or replace function la_mesa.ahora() returns bigint language sql stable
return extract(epoch from now())::bigint;

create or replace function la_mesa.hace(dias integer) returns bigint language sql stable
return la_mesa.ahora() - dias * 86400;

create or replace function la_mesa.negar(causa text) returns json language sql stable
return json_build_object('ok', false, 'causa', causa);

create or replace function la_mesa.es_base64(texto text, minimo integer, maximo integer)
returns boolean language sql immutable
return coalesce(length(texto) between minimo and maximo and texto !~ '[^A-Za-z0-9_-]', false);

create or replace function la_mesa.id_de(llave text) returns text language sql stable
return encode(sha256(convert_to(llave, 'UTF8')), 'hex');

create or replace function la_mesa.es_destino(destino text) returns boolean language sql immutable
return coalesce(length(destino) <= 2000 and destino ~ (
  '^https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com'
  || '|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/[A-Za-z0-9_:%=?&+/.~-]+$'), false);

create or replace function la_mesa.puede_timbrar() returns boolean language sql stable
return to_regprocedure('net.http_post(text, jsonb, jsonb, jsonb, integer)') is not null;

-- Counts a call, and holds the box's row until the call ends. Gives nulls if there is no such box.
create or replace function la_mesa.anotar(llave text) returns la_mesa.buzones language sql
set search_path = '' as $$
  update la_mesa.buzones set visto = la_mesa.ahora(), llamadas = 0, timbres = 0
  where id = la_mesa.id_de(llave) and abs(la_mesa.ahora() - visto) >= 60;
  update la_mesa.buzones set llamadas = llamadas + 1 where id = la_mesa.id_de(llave) returning *;
$$;

-- Clears out expired boxes, and says why a new one would be refused, or null.
create or replace function la_mesa.veto() returns text language sql
set search_path = '' as $$
  select pg_advisory_xact_lock(hashtext('la_mesa.buzones'));
  delete from la_mesa.buzones where visto < la_mesa.hace(180);
  select case
    when exists (select from la_mesa.puerta where not abierta) then 'cerrado'
    when (select count(*) from la_mesa.buzones) >= 64 then 'lleno'
  end;
$$;

create or replace function public.mesa_dejar(llave text, aparato text, casilla text, sobre text)
returns json language plpgsql security definer set search_path = '' as $$
#variable_conflict use_variable
declare
  caja la_mesa.buzones;
  causa text;
begin
  if length(sobre) > 128000 then return la_mesa.negar('grande'); end if;
  if not (la_mesa.es_base64(llave, 43, 43) and la_mesa.es_base64(aparato, 16, 16)
    and la_mesa.es_base64(casilla, 16, 16) and (sobre is null or la_mesa.es_base64(sobre, 16, 128000)))
  then return la_mesa.negar('invalido'); end if;

  caja := la_mesa.anotar(llave);
  if caja.llamadas > 300 then return la_mesa.negar('ritmo'); end if;
  if sobre is null then
    delete from la_mesa.sobres s where (s.buzon, s.aparato, s.casilla) = (caja.id, aparato, casilla);
    return json_build_object('ok', true);
  end if;
  if caja.id is null then
    causa := la_mesa.veto();
    -- The other phone may have opened it while this call waited for its turn.
    if causa is null then
      insert into la_mesa.buzones (id, visto) values (la_mesa.id_de(llave), la_mesa.ahora()) on conflict do nothing;
    end if;
    caja := la_mesa.anotar(llave);
    if caja.id is null then return la_mesa.negar(causa); end if;
  end if;

  if (select count(*) from la_mesa.sobres s where (s.buzon, s.aparato) = (caja.id, aparato) and s.casilla <> casilla) >= 48
  then return la_mesa.negar('lleno'); end if;
  -- To make room, devices that have been away for a week give way, the longest away first.
  while (
    select count(distinct s.aparato) filter (where s.aparato <> aparato) >= 8
      or coalesce(sum(s.letras), 0) + length(sobre) > 4000000
    from la_mesa.sobres s where s.buzon = caja.id and (s.aparato, s.casilla) <> (aparato, casilla)
  ) loop
    delete from la_mesa.sobres s where s.buzon = caja.id and s.aparato = (
      select o.aparato from la_mesa.sobres o where o.buzon = caja.id and o.aparato <> aparato
      group by o.aparato having max(o.visto) < la_mesa.hace(7) order by max(o.visto) limit 1
    );
    if not found then return la_mesa.negar('lleno'); end if;
  end loop;

  insert into la_mesa.sobres values (caja.id, aparato, casilla, la_mesa.ahora(), left(sobre, 16), length(sobre), sobre)
  on conflict on constraint sobres_pkey do update
  set visto = excluded.visto, huella = excluded.huella, letras = excluded.letras, sobre = excluded.sobre;
  return json_build_object('ok', true);
end $$;

create or replace function public.mesa_recoger(llave text, aparato text, tengo text[])
returns json language plpgsql security definer set search_path = '' as $$
#variable_conflict use_variable
declare
  caja la_mesa.buzones;
begin
  if cardinality(tengo) > 1000 then return la_mesa.negar('grande'); end if;
  if not (la_mesa.es_base64(llave, 43, 43) and la_mesa.es_base64(aparato, 16, 16)) or tengo is null
    or exists (select from unnest(tengo) t where not la_mesa.es_base64(t, 16, 16))
  then return la_mesa.negar('invalido'); end if;

  caja := la_mesa.anotar(llave);
  if caja.llamadas > 300 then return la_mesa.negar('ritmo'); end if;
  update la_mesa.sobres s set visto = la_mesa.ahora()
  where (s.buzon, s.aparato) = (caja.id, aparato) and s.visto < la_mesa.hace(1);
  delete from la_mesa.sobres s where s.buzon = caja.id and s.visto < la_mesa.hace(180);

  return (
    with todos as (select * from la_mesa.sobres s where s.buzon = caja.id),
    -- The smallest first, so that a move never waits for a ledger.
    nuevos as (
      select s.sobre, sum(s.letras) over (order by s.letras, s.aparato, s.casilla) as suma
      from todos s where s.aparato <> aparato and s.huella <> all (tengo)
    )
    select json_build_object(
      'ok', true,
      'sobres', array(select n.sobre from nuevos n where n.suma <= 256000 order by n.suma),
      'mas', exists (select from nuevos n where n.suma > 256000),
      'sobran', array(select t from unnest(tengo) t where t not in (select s.huella from todos s)),
      'mios', coalesce((select json_object_agg(s.casilla, s.huella) from todos s where s.aparato = aparato), '{}')
    )
  );
end $$;

create or replace function public.mesa_timbrar(llave text, destino text, firma text)
returns json language plpgsql security definer set search_path = '' as $$
declare
  caja la_mesa.buzones;
begin
  if not (la_mesa.es_base64(llave, 43, 43) and destino is not null
    and coalesce(length(firma) <= 1000 and firma ~ '^vapid t=[A-Za-z0-9_.-]+, k=[A-Za-z0-9_-]+$', false))
  then return la_mesa.negar('invalido'); end if;
  if not la_mesa.es_destino(destino) then return la_mesa.negar('destino'); end if;
  if not la_mesa.puede_timbrar() then return la_mesa.negar('mudo'); end if;

  caja := la_mesa.anotar(llave);
  if caja.id is null then return la_mesa.negar('invalido'); end if;
  if caja.llamadas > 300 or caja.timbres >= 6 then return la_mesa.negar('ritmo'); end if;
  update la_mesa.buzones set timbres = timbres + 1 where id = caja.id;
  -- A push with no payload needs no encryption. One that still waits is replaced by the next of its topic.
  perform net.http_post(url := destino, body := null, timeout_milliseconds := 10000, headers := jsonb_build_object(
    'Authorization', firma, 'TTL', '259200', 'Urgency', 'high', 'Topic', 'mesa'));
  return json_build_object('ok', true);
end $$;

-- For «Probar conexión», and for the daily call that keeps a free project awake.
create or replace function public.mesa_latir(llave text default null)
returns json language plpgsql security definer set search_path = '' as $$
declare
  veto text := la_mesa.veto();
begin
  if exists (select from la_mesa.buzones where id = la_mesa.id_de(llave)) then veto := null; end if;
  return json_build_object('ok', true, 'veto', veto, 'timbre', la_mesa.puede_timbrar());
end $$;

revoke all on schema la_mesa from public, anon, authenticated;
revoke all on all tables in schema la_mesa from public, anon, authenticated;
revoke all on all functions in schema la_mesa from public, anon, authenticated;
revoke all on function public.mesa_dejar, public.mesa_recoger, public.mesa_timbrar, public.mesa_latir
from public, authenticated;
grant execute on function public.mesa_dejar, public.mesa_recoger, public.mesa_timbrar, public.mesa_latir to anon;

notify pgrst, 'reload schema';
