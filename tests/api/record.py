#!/usr/bin/env python3
"""Writes released.rs from the API as it now is. Run it when making a release, and at no other time.

With a folder as its argument, it reads rustdoc's JSON from there instead of making it.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
# The version of rustdoc's JSON that this reads: that of Rust 1.95.
FORMAT = 57
# How users reach the crates whose types appear in ours.
FOREIGN = {
    "glam": "burgage::glam",
    "wgpu": "burgage::render::wgpu",
    "wgpu_types": "burgage::render::wgpu",
    "serde_core": "serde",
    "serde_json": "serde_json",
}
# Traits that stable Rust does not let a program name as bounds.
UNNAMED = {"Freeze", "UnsafeUnpin", "StructuralPartialEq", "TrivialClone", "Drop"}


def document():
    """Has rustdoc describe every crate, and gives the folder of the descriptions."""
    target = HERE.parents[1] / "target" / "api"
    target.mkdir(parents=True, exist_ok=True)
    # Only rustdoc may see RUSTC_BOOTSTRAP, or cargo would build the dependencies again.
    rustdoc = target / "rustdoc"
    rustdoc.write_text('#!/bin/sh\nRUSTC_BOOTSTRAP=1 exec rustdoc -Zunstable-options -wjson "$@"\n')
    rustdoc.chmod(0o755)
    environment = {**os.environ, "RUSTDOC": str(rustdoc)}
    subprocess.run(["cargo", "doc", "--workspace", "--no-deps"], cwd=HERE, env=environment, check=True)
    return target.parent / "doc"


def tagged(value):
    """The name and the content of one of Rust's enums, as serde writes it."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def angled(parts):
    return f"<{', '.join(parts)}>" if parts else ""


class Unreachable(Exception):
    """An item that burgage does not export."""


class Crate:
    def __init__(self, file):
        self.json = json.loads(file.read_text())
        if self.json["format_version"] != FORMAT:
            sys.exit(f"{file} is of format {self.json['format_version']}, and this reads {FORMAT}")
        own = [(id, path) for id, path in self.json["paths"].items() if path["crate_id"] == 0]
        self.ids = {(path["kind"], *path["path"]): id for id, path in own}

    def item(self, id):
        return self.json["index"][str(id)]

    def key(self, id):
        """What names an item in every crate: its kind, and the path at which it is defined."""
        path = self.json["paths"][str(id)]
        return (path["kind"], *path["path"])


def exports(crates, crate, module, prefix):
    """Each path that users can write below a module, with the crate and the item that it names."""
    for id in module["inner"]["module"]["items"]:
        owner, item = crate, crate.item(id)
        kind, inner = tagged(item["inner"])
        path = f"{prefix}::{item['name']}"
        if kind == "use":
            path = prefix if inner["is_glob"] else f"{prefix}::{inner['name']}"
            item = crate.json["index"].get(str(inner["id"]))
            if not item:
                key = crate.key(inner["id"])
                owner = crates.get(key[1])
                item = owner and owner.item(owner.ids[key])
        if item and "module" in item["inner"]:
            yield from exports(crates, owner, item, path)
        else:
            yield path, owner, item


class Writer:
    """Writes types as a program outside the library must."""

    def __init__(self, crate, names, this="Self", elided=None):
        self.crate, self.names, self.this, self.elided = crate, names, this, elided

    def within(self, this, elided=None):
        return Writer(self.crate, self.names, this, elided)

    def lifetime(self, name):
        return self.elided or name or "" if name in (None, "'_") else name

    def path(self, path, more=()):
        key = self.crate.key(path["id"])
        if key[1] in ("core", "alloc", "std"):
            name = f"std::{key[2]}::{key[-1]}"
        elif key in self.names or key[1] in FOREIGN:
            name = self.names.get(key) or f"{FOREIGN[key[1]]}::{key[-1]}"
        else:
            raise Unreachable("::".join(key[1:]))
        kind, args = tagged(path["args"] or {"angle_bracketed": {"args": [], "constraints": []}})
        if kind == "parenthesized":
            inner = self.within(self.this)
            output = f" -> {inner.type(args['output'])}" if args["output"] else ""
            return f"{name}({', '.join(map(inner.type, args['inputs']))}){output}"
        return name + angled([*map(self.argument, args["args"]), *map(self.constraint, args["constraints"]), *more])

    def argument(self, argument):
        kind, value = tagged(argument)
        return {"lifetime": self.lifetime, "type": self.type, "const": lambda c: c["expr"]}[kind](value)

    def constraint(self, constraint):
        kind, value = tagged(constraint["binding"])
        if kind == "equality":
            return f"{constraint['name']} = {self.type(value['type'])}"
        return f"{constraint['name']}: {self.bounds(value)}"

    def bounds(self, bounds):
        return " + ".join(map(self.bound, bounds))

    def bound(self, bound):
        kind, value = tagged(bound)
        if kind == "outlives":
            return self.lifetime(value)
        if kind == "use":
            return f"use<{', '.join(self.lifetime(tagged(each)[1]) for each in value)}>"
        maybe = "?" if value["modifier"] == "maybe" else ""
        binder = angled([param["name"] for param in value["generic_params"]])
        return (binder and f"for{binder} ") + maybe + self.path(value["trait"])

    def type(self, type):
        kind, value = tagged(type)
        match kind:
            case "resolved_path":
                return self.path(value)
            case "generic" | "primitive":
                return self.this if value == "Self" else value
            case "tuple":
                return f"({''.join(self.type(each) + ', ' for each in value).rstrip()})"
            case "slice":
                return f"[{self.type(value)}]"
            case "array":
                return f"[{self.type(value['type'])}; {value['len']}]"
            case "borrowed_ref":
                words = [self.lifetime(value["lifetime"]), "mut" * value["is_mutable"], self.type(value["type"])]
                words[2] = f"({words[2]})" if " + " in words[2] and words[2].startswith(("dyn", "impl")) else words[2]
                return "&" + " ".join(filter(None, words))
            case "impl_trait":
                return f"impl {self.bounds(value)}"
            case "dyn_trait":
                traits = [self.path(each["trait"]) for each in value["traits"]]
                return "dyn " + " + ".join(filter(None, [*traits, value["lifetime"]]))
            case "qualified_path":
                return f"{self.type(value['self_type'])}::{value['name']}"
        sys.exit(f"this cannot write a type of kind {kind} yet: {value}")

    def generics(self, *all, lifetimes=()):
        """The parameters of some items together, and their `where` clause."""
        lifetimes, others, clauses = list(lifetimes), [], []
        for generics in all:
            for param in generics["params"]:
                kind, value = tagged(param["kind"])
                if kind == "lifetime":
                    lifetimes.append(param["name"])
                elif kind == "const":
                    others.append(f"const {param['name']}: {self.type(value['type'])}")
                elif not value["is_synthetic"]:
                    others.append(f"{param['name']}: {self.bounds(value['bounds'])}".removesuffix(": "))
            for clause in generics["where_predicates"]:
                clause = clause["bound_predicate"]
                clauses.append(f"{self.type(clause['type'])}: {self.bounds(clause['bounds'])}")
        return angled(lifetimes + others), f" where {', '.join(clauses)}" if clauses else ""

    def signature(self, name, function, *outer, is_method=False):
        """A function's first line. Outside a trait, `self` becomes a plain argument."""
        inputs, output = function["sig"]["inputs"], function["sig"]["output"]
        receiver = inputs[0][1] if inputs and inputs[0][0] == "self" else {}
        lends = not is_method and receiver.get("borrowed_ref", {}).get("lifetime", "") is None
        lent = self.within(self.this, "'this" if lends else None)
        arguments = [f"a{i}: {self.type(type)}" for i, (_, type) in enumerate(inputs)]
        if receiver:
            arguments[0] = f"{'self' if is_method else 'a0'}: {lent.type(receiver)}"
        params, where = self.generics(*outer, function["generics"], lifetimes=["'this"] * lends)
        output = f" -> {lent.type(output)}" if output else ""
        return f"{'const ' * function['header']['is_const']}fn {name}{params}({', '.join(arguments)}){output}{where}"

    def call(self, callee, function, *outer):
        params = [(param["name"], *tagged(param["kind"])) for param in function["generics"]["params"]]
        explicit = angled(
            [name for name, kind, value in params if kind != "lifetime" and not value.get("is_synthetic")]
        )
        arguments = ", ".join(f"a{i}" for i in range(len(function["sig"]["inputs"])))
        return f"{self.signature('f', function, *outer)} {{ {callee}{explicit and '::' + explicit}({arguments}) }}"

    def pattern(self, path, kind, is_open):
        """A pattern that names every field, and statements that hold their types."""
        kind, value = tagged(kind)
        if kind in ("unit", "plain") and not value:
            return path + " { .. }" * is_open, ""
        ids = value if kind == "tuple" else value["fields"]
        is_open = is_open or (None in ids if kind == "tuple" else value["has_stripped_fields"])
        fields = [self.crate.item(id) for id in ids if id is not None]
        types = "".join(f"let _: {self.type(each['inner']['struct_field'])} = f_{each['name']}; " for each in fields)
        if kind == "tuple" and not is_open:
            return f"{path}({', '.join('f_' + each['name'] for each in fields)})", types
        names = [f"{each['name']}: f_{each['name']}" for each in fields] + [".."] * is_open
        return f"{path} {{ {', '.join(names)} }}", types

    def data(self, path, item):
        """A match on a struct or an enum, which has no wildcard unless users needed one."""
        kind, inner = tagged(item["inner"])
        is_open = lambda item: "non_exhaustive" in item["attrs"]
        if kind == "struct":
            arms = [self.pattern(path, inner["kind"], is_open(item))]
        else:
            variants = map(self.crate.item, inner["variants"])
            arms = [self.pattern(f"{path}::{v['name']}", v["inner"]["variant"]["kind"], is_open(v)) for v in variants]
            arms += [("_", "")] * (is_open(item) or inner["has_stripped_variants"])
        params, where = self.generics(inner["generics"])
        this = path + angled([param["name"] for param in inner["generics"]["params"]])
        arms = " ".join(f"{pattern} => {{ {types}}}" for pattern, types in arms)
        return f"fn f{params}(x: {this}){where} {{ match x {{ {arms} }} }}"

    def impls(self, ids, own=()):
        """Calls of a type's methods and constants, and a use of it as each of its traits."""
        traits = {}
        for impl in (self.crate.item(id)["inner"]["impl"] for id in ids):
            if impl["blanket_impl"] or impl["is_negative"]:
                continue
            if impl["trait"] and self.crate.key(impl["trait"]["id"])[-1] in UNNAMED:
                continue
            try:
                this, members = self.type(impl["for"]), map(self.crate.item, impl["items"])
            except Unreachable as error:
                print(f"left out: a trait of {error}, which users cannot name", file=sys.stderr)
                continue
            inside = self.within(this)
            if impl["is_synthetic"] and own:
                # Rustdoc leaves the type's own bounds off an auto trait.
                impl["generics"]["params"] = own
            if impl["trait"]:
                types = [(m["name"], m["inner"]["assoc_type"]["type"]) for m in members if "assoc_type" in m["inner"]]
                try:
                    named = self.within(this, "'any")
                    bound = named.path(impl["trait"], [f"{name} = {named.type(type)}" for name, type in types])
                    generics = inside.generics(impl["generics"], lifetimes=["'any"] * ("'any" in bound))
                    traits.setdefault((this, *generics), []).append(bound)
                except Unreachable as error:
                    print(f"left out: a trait of {this}, since users cannot name {error}", file=sys.stderr)
                continue
            for member in members:
                kind, inner = tagged(member["inner"])
                callee = f"<{this}>::{member['name']}"
                if kind == "function":
                    yield inside.call(callee, inner, impl["generics"])
                else:
                    yield f"const _: {inside.type(inner['type'])} = {callee};"
        for (this, params, where), bounds in traits.items():
            yield f"fn f{params}(x: {this}) -> impl {' + '.join(sorted(bounds))}{where} {{ x }}"

    def trait(self, path, inner):
        """One implementation with every member, and one with only those that it must have."""
        members = [self.crate.item(id) for id in inner["items"]]
        for is_whole in (True, False):
            lines = []
            for member in members:
                kind, value = tagged(member["inner"])
                if kind == "assoc_type":
                    lines.append(f"type {member['name']} = ();")
                elif is_whole or not value["has_body"]:
                    lines.append(f"{self.signature(member['name'], value, is_method=True)} {{ loop {{}} }}")
            yield f"struct Mine; impl {path} for Mine {{ {' '.join(lines)} }}"
        if inner["is_dyn_compatible"] and not any("assoc_type" in member["inner"] for member in members):
            yield f"fn f(_: &dyn {path}) {{}}"
        if inner["bounds"]:
            yield f"fn f(x: impl {path}) -> impl {self.bounds(inner['bounds'])} {{ x }}"
        yield from self.impls(inner["implementations"])

    def uses(self, path, item):
        kind, inner = tagged(item["inner"])
        match kind:
            case "function":
                return [self.call(path, inner)]
            case "constant":
                return [f"const _: {self.type(inner['type'])} = {path};"]
            case "type_alias":
                params = angled([param["name"] for param in inner["generics"]["params"]])
                return [f"fn f{params}(x: {path}{params}) -> {self.type(inner['type'])} {{ x }}"]
            case "struct" | "enum":
                return [self.data(path, item), *self.impls(inner["impls"], inner["generics"]["params"])]
            case "trait":
                return list(self.trait(path, inner))
        sys.exit(f"this cannot use an item of kind {kind} yet: {path}")


def main():
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else document()
    crates = {file.stem: Crate(file) for file in folder.glob("burgage*.json")}
    root = crates["burgage"]
    found = sorted(exports(crates, root, root.item(root.json["root"]), "burgage"), key=lambda each: each[0])
    names = {crate.key(item["id"]): path for path, crate, item in found if item}
    lines = [f"// Written by record.py from burgage {root.json['crate_version']}. Do not edit it."]
    for path, crate, item in found:
        uses = Writer(crate, names).uses(path, item) if item else [f"use {path} as _;"]
        lines += ["", f"// {path}", *(f"const _: () = {{ {use} }};" for use in sorted(uses))]
    (HERE / "released.rs").write_text("\n".join(lines) + "\n")


main()
